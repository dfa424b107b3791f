package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.engine.CabinetListener;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Moment;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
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

    private final Edition first = build(GAME);
    private final Game game = new Game(first.cartridge(), Optional.empty(), Optional.empty());
    private final Cabinet cabinet = new Cabinet(game, () -> FrameInput.NONE, new CabinetListener() {});
    private final List<EditNews> news = new ArrayList<>();
    private final Rebuilds rebuilds = new Rebuilds(cabinet, game, first, Runnable::run, news::add);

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
        assertThat(cabinet.past().interventions()).isEmpty();
        assertThat(news).containsExactly(new EditNews.Withdrawn());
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

    private static Edition build(String source) {
        Assembly assembly = Assembler.assemble(source);
        return new Edition(assembly.orThrow(), Optional.of(assembly.assetLayout()));
    }
}
