package jobcon.ide.service.buffer;

import java.nio.file.Path;
import jobcon.spec.file.FileException;

/**
 * The result of a save. After a failure, the buffer keeps its text and the file is unchanged.
 *
 * @param file the target of the save
 * @param message the reason for a failure, for the user; empty on success
 */
public record SaveResult(Outcome outcome, Path file, String message) {
    public enum Outcome {
        SAVED,
        /** The file changed externally. To overwrite it, call {@link TextBuffer#keepMine} and save again. */
        CONFLICT,
        /** The file's encoding cannot represent the text. Saving as UTF-8 can. */
        NEEDS_UTF8,
        /** Save As found a file there, and was not told to replace it. */
        EXISTS,
        FAILED
    }

    public boolean isSaved() {
        return outcome == Outcome.SAVED;
    }

    static SaveResult saved(Path file) {
        return new SaveResult(Outcome.SAVED, file, "");
    }

    public static SaveResult refused(Outcome outcome, Path file, String cause) {
        return new SaveResult(outcome, file, file + " is not saved: " + cause + ".");
    }

    static SaveResult failed(Path file, FileException failure) {
        return new SaveResult(Outcome.FAILED, file, String.valueOf(failure.getMessage()));
    }
}
