package jobcon.vm.player;

import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.vm.core.FrameInput;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataFormat;
import jobcon.vm.saves.SavedDataLayout;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.SessionListener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedDataRebuildTest {
    private static final String RUNS = ".var runs: byte, saved\n";
    private static final String BEST = ".var _best: word, saved\n";

    @Test
    void aVariableThatIsRemovedAndPutBackWhileTheGameRunsKeepsItsValue(@TempDir Path folder) throws FileException {
        SavedDataFile file = new SavedDataFile(folder.resolve("game.sav"));
        SavedData stored =
                new SavedData(Map.of("_best", 1470, "runs", 3), SavedData.BLANK, SavedDataLayout.NONE, List.of());
        UserFile.write(file.path(), SavedDataFormat.encode(stored));
        GameBuild first = build(BEST + RUNS);
        GameSetup game = new GameSetup(first.cartridge(), Optional.of(file), Optional.empty());
        Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

        try (GameSession cabinet = new GameSession(game, () -> FrameInput.NONE, new SessionListener() {})) {
            PlayerHotSwapper rebuilds = new PlayerHotSwapper(cabinet, game, first, posted::add, news -> {});
            for (GameBuild next : List.of(build(RUNS), build(".var _new: byte, saved\n" + RUNS + BEST))) {
                cabinet.play(5);
                rebuilds.offer(next);
                eventually(() -> {
                    Optional.ofNullable(posted.poll()).ifPresent(Runnable::run);
                    assertThat(cabinet.machine().cartridge()).isEqualTo(next.cartridge());
                });
            }
            cabinet.play(1);
            rebuilds.close();
            assertThat(cabinet.machine().savedData().toArray()).startsWith(0, 4, 1470 % 256, 1470 / 256, 0);
        }
        assertThat(file.load().values()).isEqualTo(Map.of("_new", 0, "runs", 4, "_best", 1470));
    }

    private static GameBuild build(String variables) {
        Assembly assembly = Assembler.assemble(variables + ".main\ninc [runs]\n@idle: wait\njmp @idle\n.end\n");
        return new GameBuild(assembly.orThrow(), Optional.of(assembly.assetLayout()));
    }
}
