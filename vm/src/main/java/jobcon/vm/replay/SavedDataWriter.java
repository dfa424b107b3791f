package jobcon.vm.replay;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.function.Consumer;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.machine.MemoryMap;

/**
 * Writes one run's saved data, and never over what another copy of the game has saved meanwhile. The first to change
 * the file keeps it, and the other goes on in a file beside it.
 */
public final class SavedDataWriter {
    private static final Bytes BLANK = Bytes.of(new byte[MemoryMap.SAVED_SIZE]);

    private final SavedDataFile usual;
    private final Consumer<String> warnings;
    private SavedDataFile file;
    private Bytes onDisk;

    /** @param onDisk what the file held when the run began */
    public SavedDataWriter(SavedDataFile file, Bytes onDisk, Consumer<String> warnings) {
        this.usual = file;
        this.file = file;
        this.onDisk = onDisk;
        this.warnings = warnings;
    }

    public boolean hasWritten(Bytes savedData) {
        return savedData.equals(onDisk);
    }

    public void write(Bytes savedData) throws FileException {
        byte[] contents = SavedDataFile.encode(savedData.toArray());
        boolean written = UserFile.writeIf(file.path(), contents, () -> losesNothingTo(savedData));
        if (!written && !hasWritten(savedData)) {
            Path spare = writeBeside(contents);
            warnings.accept(file.path() + ": warning: another copy of the game has saved here, so this one saves to "
                    + spare.getFileName() + "\n  help: to play on from that, quit both and rename it to "
                    + usual.path().getFileName());
            file = new SavedDataFile(spare);
        }
        onDisk = savedData;
    }

    private boolean losesNothingTo(Bytes savedData) {
        try {
            // A pipe or a device keeps nothing.
            Bytes found = Files.isRegularFile(file.path()) ? Bytes.of(file.read()) : BLANK;
            return found.equals(onDisk) || found.equals(savedData) || found.equals(BLANK);
        } catch (FileException foreign) {
            return false;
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
