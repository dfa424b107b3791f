package jobcon.ide.workspace;

import java.nio.file.Path;
import jobcon.spec.file.FileException;

/**
 * How a save went. Unless it is saved, the buffer keeps its text and the file is as it was.
 *
 * @param file where it was to go
 * @param message why not, ready to show; empty if it is saved
 */
public record SaveResult(Outcome outcome, Path file, String message) {
    public enum Outcome {
        SAVED,
        /** The file changed outside. To replace it, call {@link Buffer#keepMine} and save again. */
        CONFLICT,
        /** The file's encoding cannot hold the text. {@link Workspace#saveAsUtf8} can. */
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

    static SaveResult refused(Outcome outcome, Path file, String cause) {
        return new SaveResult(outcome, file, file + " is not saved: " + cause + ".");
    }

    static SaveResult failed(Path file, FileException failure) {
        return new SaveResult(Outcome.FAILED, file, String.valueOf(failure.getMessage()));
    }
}
