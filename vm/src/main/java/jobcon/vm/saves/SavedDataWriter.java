package jobcon.vm.saves;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;

/**
 * Writes a run's saved data without overwriting what another instance of the game has saved meanwhile. On a
 * {@link SavedDataMerge merge} conflict, the first writer keeps the file, and the second continues in a new file beside
 * it.
 */
public final class SavedDataWriter {
    private final SavedDataFile usual;
    private final Consumer<String> warnings;
    private SavedDataFile file;
    private SavedData base;

    /** @param base the file's contents when the run began */
    public SavedDataWriter(SavedDataFile file, SavedData base, Consumer<String> warnings) {
        this.usual = file;
        this.file = file;
        this.base = base;
        this.warnings = warnings;
    }

    /** Whether {@link #write} has anything to store: a value, a name for one, or a new place or key of the game. */
    public boolean hasChanges(Cartridge build, ImmutableBytes memory) {
        SavedData next = next(build, memory);
        return !(next.isBlank() && base.isBlank()) && !(next.equals(base) && Files.exists(file.path()));
    }

    public void write(Cartridge build, ImmutableBytes memory) throws FileException {
        SavedData next = next(build, memory);
        if (!mergeIntoFile(build, memory) && !memory.equals(base.memoryFor(SavedDataLayout.of(build)))) {
            Path spare = writeBeside(SavedDataFormat.encode(next));
            warnings.accept(file.path() + ": warning: another copy of the game has saved here, so this one saves to "
                    + spare.getFileName() + "\n  help: to play on from that, quit both and rename it to "
                    + usual.path().getFileName());
            file = new SavedDataFile(spare);
        }
        base = next;
    }

    private SavedData next(Cartridge build, ImmutableBytes memory) {
        return base.with(SavedDataLayout.of(build), memory).withOrigin(file.origin());
    }

    private boolean mergeIntoFile(Cartridge build, ImmutableBytes memory) throws FileException {
        while (true) {
            Optional<SavedData> stored = stored();
            Optional<SavedData> merged = stored.flatMap(found -> SavedDataMerge.merge(base, found, build, memory));
            if (merged.isEmpty()) {
                return false;
            }
            byte[] contents = SavedDataFormat.encode(merged.get().withOrigin(file.origin()));
            if (UserFile.writeIf(file.path(), contents, () -> stored().equals(stored))) {
                return true;
            }
        }
    }

    /** Empty if the file cannot be read. */
    private Optional<SavedData> stored() {
        try {
            // A pipe or a device has no stored contents.
            return Optional.of(Files.isRegularFile(file.path()) ? file.load() : SavedData.EMPTY);
        } catch (FileException foreign) {
            return Optional.empty();
        }
    }

    private Path writeBeside(byte[] contents) throws FileException {
        String name = String.valueOf(usual.path().getFileName());
        for (int number = 2; ; number++) {
            Path spare = usual.path().resolveSibling(name + "." + number);
            if (isFree(spare) && UserFile.writeIf(spare, contents, () -> isFree(spare))) {
                return spare;
            }
        }
    }

    private static boolean isFree(Path path) {
        return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }
}
