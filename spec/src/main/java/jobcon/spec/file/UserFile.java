package jobcon.spec.file;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bounded reads and atomic writes whose failures are ready to show. */
public final class UserFile {
    private UserFile() {}

    public static byte[] read(Path file) throws FileException {
        try {
            return BoundedFile.read(file, BoundedFile.LIMIT);
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
    }

    public static void write(Path file, byte[] contents) throws FileException {
        try {
            AtomicFile.write(file, contents);
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
    }

    /** Like {@link #write}, but first makes any folders that are missing. */
    public static void writeWithFolders(Path file, byte[] contents) throws FileException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (FileAlreadyExistsException inTheWay) {
            throw FileException.writing(file, inTheWay.getFile() + " is not a folder");
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
        write(file, contents);
    }
}
