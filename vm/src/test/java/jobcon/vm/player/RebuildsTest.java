package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.engine.CabinetListener;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Moment;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import org.junit.jupiter.api.Test;

class RebuildsTest {
    private final Queue<Runnable> posted = new ArrayDeque<>();
    private final List<EditNews> news = new ArrayList<>();
    private final Cabinet cabinet = cabinetWith(TestGames.BLUE);
    private final Rebuilds rebuilds =
            new Rebuilds(cabinet, game(TestGames.BLUE), Edition.withoutSource(TestGames.BLUE), posted::add, news::add);

    @Test
    void aQuickSavesOwnBuildRunsUntilTheNextRebuild() {
        rebuilds.offer(Edition.withoutSource(TestGames.BLUE));
        Cabinet earlier = cabinetWith(TestGames.GREEN);
        earlier.play(10);
        cabinet.resume(earlier.past());
        playFrame();
        assertThat(cabinet.machine().cartridge()).isSameAs(TestGames.GREEN);
        assertThat(cabinet.now()).isEqualTo(Moment.before(11));
        assertThat(news).isEmpty();

        rebuilds.offer(Edition.withoutSource(TestGames.BLUE));
        playFrame();
        assertThat(cabinet.machine().cartridge()).isSameAs(TestGames.BLUE);
        assertThat(cabinet.now()).isEqualTo(Moment.before(1));

        rebuilds.offer(Edition.withoutSource(TestGames.BLUE));
        playFrame();
        assertThat(cabinet.now()).isEqualTo(Moment.before(2));
        assertThat(news).containsExactly(new EditNews.Withdrawn());
    }

    private void playFrame() {
        cabinet.play(1);
        rebuilds.framePlayed();
        while (!posted.isEmpty()) {
            posted.remove().run();
        }
    }

    private static Cabinet cabinetWith(Cartridge cartridge) {
        return new Cabinet(game(cartridge), () -> FrameInput.NONE, new CabinetListener() {});
    }

    private static Game game(Cartridge cartridge) {
        return new Game(cartridge, Optional.empty(), Optional.empty());
    }
}
