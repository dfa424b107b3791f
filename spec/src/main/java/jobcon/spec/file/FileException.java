package jobcon.spec.file;

import java.io.IOException;
import java.nio.file.Path;

/** A user's file cannot be used. The message is complete, and ready to show. */
public final class FileException extends Exception {
    public FileException(String message) {
        super(message);
    }

    public static FileException reading(Path file, String cause) {
        return new FileException(file + ": error: cannot read this file: " + cause);
    }

    public static FileException reading(Path file, IOException failure) {
        return reading(file, FileProblem.cause(failure));
    }

    public static FileException writing(Path file, String cause) {
        return new FileException(file + ": error: cannot write this file: " + cause);
    }

    public static FileException writing(Path file, IOException failure) {
        return writing(file, FileProblem.cause(failure));
    }
}
