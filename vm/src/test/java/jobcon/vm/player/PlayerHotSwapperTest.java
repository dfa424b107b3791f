package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.SessionListener;
import org.junit.jupiter.api.Test;

class PlayerHotSwapperTest {
    private final Queue<Runnable> posted = new ArrayDeque<>();
    private final List<LiveEditStatus> news = new ArrayList<>();
    private final GameSession cabinet = cabinetWith(TestGames.BLUE);
    private final PlayerHotSwapper rebuilds = new PlayerHotSwapper(
            cabinet, game(TestGames.BLUE), GameBuild.withoutSource(TestGames.BLUE), posted::add, news::add);

    @Test
    void aQuickSavesOwnBuildRunsUntilTheNextRebuild() {
        rebuilds.offer(GameBuild.withoutSource(TestGames.BLUE));
        GameSession earlier = cabinetWith(TestGames.GREEN);
        earlier.play(10);
        cabinet.resume(earlier.recordedRun());
        playFrame();
        assertThat(cabinet.machine().cartridge()).isSameAs(TestGames.GREEN);
        assertThat(cabinet.now()).isEqualTo(Moment.before(11));
        assertThat(news).isEmpty();

        rebuilds.offer(GameBuild.withoutSource(TestGames.BLUE));
        playFrame();
        assertThat(cabinet.machine().cartridge()).isSameAs(TestGames.BLUE);
        assertThat(cabinet.now()).isEqualTo(Moment.before(1));

        rebuilds.offer(GameBuild.withoutSource(TestGames.BLUE));
        playFrame();
        assertThat(cabinet.now()).isEqualTo(Moment.before(2));
        assertThat(news).containsExactly(new LiveEditStatus.Withdrawn());
    }

    private void playFrame() {
        cabinet.play(1);
        rebuilds.framePlayed();
        while (!posted.isEmpty()) {
            posted.remove().run();
        }
    }

    private static GameSession cabinetWith(Cartridge cartridge) {
        return new GameSession(game(cartridge), () -> FrameInput.NONE, new SessionListener() {});
    }

    private static GameSetup game(Cartridge cartridge) {
        return new GameSetup(cartridge, Optional.empty(), Optional.empty());
    }
}
