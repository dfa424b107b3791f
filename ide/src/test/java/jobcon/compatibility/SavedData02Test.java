package jobcon.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.replay.InputFile;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataLayout;
import org.junit.jupiter.api.Test;

/** Saved data as release 0.2 left it, in its file and in a recording, after one run of {@code records}. */
class SavedData02Test {
    private static final Path RELEASE = Release.named("0.2").folder();
    private static final Path GAME = RELEASE.resolve("records/game.cart");
    private static final UserFolders HOME = new UserFolders(RELEASE.resolve("home"), RELEASE.resolve("home"));

    private final Cartridge edited = Assembler.assemble("""
            .title "Records"
            .struct entry
            .var points: word
            .end
            .var table: entry[3], saved
            .var runs: word, saved
            .main
            @idle: wait
                   jmp @idle
            .end
            """).orThrow();

    @Test
    void theKeptCartridgeFindsItsData() throws FileException {
        assertHolds(load(CartridgeFile.read(GAME)), 1, 0, 0, 0, 0, 1470 % 256, 1470 / 256);
    }

    @Test
    void anEditedGameFindsItInTheFileAndInARecording() throws FileException {
        ImmutableBytes recorded = InputFile.read(RELEASE.resolve("records/second.input"), 0)
                .savedDataFor(edited)
                .orElseThrow();

        assertHolds(load(edited), 0, 0, 1470 % 256, 1470 / 256, 0, 0, 1, 0);
        assertThat(recorded).isEqualTo(load(edited));
    }

    private static ImmutableBytes load(Cartridge game) throws FileException {
        return SavedDataFile.of(game, GAME, HOME).load().memoryFor(SavedDataLayout.of(game));
    }

    private static void assertHolds(ImmutableBytes memory, int... first) {
        assertThat(memory.toArray()).startsWith(first);
        assertThat(memory.get(200)).isEqualTo(77);
    }
}
