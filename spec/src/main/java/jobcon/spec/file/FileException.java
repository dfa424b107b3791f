package jobcon.spec.file;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;

/** Thrown when a user's file cannot be read or written. The message is complete and ready to show. */
public final class FileException extends Exception {
    public FileException(String message) {
        super(message);
    }

    public static FileException reading(Path file, String cause) {
        return new FileException(file + ": error: cannot read this file: " + cause);
    }

    public static FileException reading(Path file, IOException failure) {
        return reading(file, cause(file, failure));
    }

    public static FileException writing(Path file, String cause) {
        return new FileException(file + ": error: cannot write this file: " + cause);
    }

    public static FileException writing(Path file, IOException failure) {
        return writing(file, cause(file, failure));
    }

    /** For a reserved name, such as con, Windows itself gives only "invalid handle". */
    private static String cause(Path file, IOException failure) {
        String general = FileErrorText.cause(failure);
        return File.separatorChar == '\\'
                ? UserPath.windowsObjection(file.toString()).orElse(general)
                : general;
    }
}
