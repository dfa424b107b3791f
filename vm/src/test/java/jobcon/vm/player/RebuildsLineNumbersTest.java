package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.SessionListener;
import org.junit.jupiter.api.Test;

/** An edit that only moves lines leaves the run alone, and reports name the lines as they now are. */
class RebuildsLineNumbersTest {
    /** It faults in frame 200. */
    private static final String GAME = """
            .main
                    mov     x, 200
            @frame: mov     d, 1
                    div     d, x
                    dec     x
                    wait
                    jmp     @frame
            .end
            """;

    private final GameBuild first = build(GAME);
    private final GameSetup game = new GameSetup(first.cartridge(), Optional.empty(), Optional.empty());
    private final GameSession cabinet = new GameSession(game, () -> FrameInput.NONE, new SessionListener() {});
    private final List<LiveEditStatus> news = new ArrayList<>();
    private final PlayerHotSwapper rebuilds = new PlayerHotSwapper(cabinet, game, first, Runnable::run, news::add);

    @Test
    void aLaterFaultNamesTheNewLineEvenAfterARewind() {
        cabinet.play(150);
        rebuilds.offer(build("; one\n; two\n" + GAME));
        assertThat(cabinet.now()).isEqualTo(Moment.before(150));
        cabinet.play(60);
        assertThat(fault()).contains("frame 200", ":6 ");

        cabinet.goTo(Moment.before(10));
        cabinet.play(200);
        assertThat(fault()).contains("frame 200", ":6 ");
        assertThat(cabinet.recordedRun().interventions()).isEmpty();
        assertThat(news).containsExactly(new LiveEditStatus.Withdrawn());
    }

    @Test
    void soDoesAFaultThatIsOnShow() {
        cabinet.play(210);
        assertThat(fault()).contains(":4 ");
        rebuilds.offer(build("; one\n" + GAME));
        assertThat(fault()).contains("frame 200", ":5 ");
    }

    private String fault() {
        return cabinet.machine().fault().orElseThrow().text();
    }

    private static GameBuild build(String source) {
        Assembly assembly = Assembler.assemble(source);
        return new GameBuild(assembly.orThrow(), Optional.of(assembly.assetLayout()));
    }
}
