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
import jobcon.vm.engine.Cabinet;
import jobcon.vm.engine.CabinetListener;
import jobcon.vm.engine.Game;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.replay.SavedData;
import jobcon.vm.replay.SavedDataFile;
import jobcon.vm.replay.SavedDataFormat;
import jobcon.vm.replay.SavedLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedDataRebuildTest {
    private static final String RUNS = ".var runs: byte, saved\n";
    private static final String BEST = ".var _best: word, saved\n";

    @Test
    void aVariableThatIsRemovedAndPutBackWhileTheGameRunsKeepsItsValue(@TempDir Path folder) throws FileException {
        SavedDataFile file = new SavedDataFile(folder.resolve("game.sav"));
        SavedData stored =
                new SavedData(Map.of("_best", 1470, "runs", 3), SavedData.BLANK, SavedLayout.NONE, List.of());
        UserFile.write(file.path(), SavedDataFormat.encode(stored));
        Edition first = build(BEST + RUNS);
        Game game = new Game(first.cartridge(), Optional.of(file), Optional.empty());
        Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

        try (Cabinet cabinet = new Cabinet(game, () -> FrameInput.NONE, new CabinetListener() {})) {
            Rebuilds rebuilds = new Rebuilds(cabinet, game, first, posted::add, news -> {});
            for (Edition next : List.of(build(RUNS), build(".var _new: byte, saved\n" + RUNS + BEST))) {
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

    private static Edition build(String variables) {
        Assembly assembly = Assembler.assemble(variables + ".main\ninc [runs]\n@idle: wait\njmp @idle\n.end\n");
        return new Edition(assembly.orThrow(), Optional.of(assembly.assetLayout()));
    }
}
