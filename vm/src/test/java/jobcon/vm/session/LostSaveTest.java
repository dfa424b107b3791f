package jobcon.vm.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.player.TestGames;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The player learns whether a run's saved data reached its file, for the exit status. */
class LostSaveTest implements SessionListener {
    @TempDir
    Path folder;

    private boolean lost;

    @Override
    public void savedDataLost() {
        lost = true;
    }

    @Test
    void dataThatIsWrittenIsNotLost() {
        saveTo(folder.resolve("game.sav"));

        assertThat(lost).isFalse();
        assertThat(folder.resolve("game.sav")).isNotEmptyFile();
    }

    @Test
    void dataThatIsStillUnwrittenAtTheEndIsLost() throws IOException {
        saveTo(Files.createFile(folder.resolve("not a folder")).resolve("game.sav"));

        assertThat(lost).isTrue();
    }

    private void saveTo(Path file) {
        byte[] memory = new byte[MemoryMap.SAVED_SIZE];
        Arrays.fill(memory, (byte) 1);
        try (SavedDataAutosaver keeper = new SavedDataAutosaver(new SavedDataFile(file), SavedData.EMPTY, this)) {
            keeper.offer(TestGames.BLUE, ImmutableBytes.of(memory));
        }
    }
}
