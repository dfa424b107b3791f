package jobcon.spec.file;

import java.io.IOException;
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
}
