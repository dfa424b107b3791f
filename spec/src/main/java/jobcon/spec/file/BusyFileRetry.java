package jobcon.spec.file;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Repeats a file operation that Windows refuses while another program, such as a virus scanner, has the file open.
 * Other systems do not refuse for that reason, so nothing is repeated there.
 */
record BusyFileRetry(int retries, long pauseMillis) {
    /** Two seconds in all. The pauses are short so that they hit the gaps of a program that opens a file repeatedly. */
    private static final BusyFileRetry WINDOWS = new BusyFileRetry(200, 10);

    private static final BusyFileRetry NEVER = new BusyFileRetry(0, 0);

    interface Operation<T> {
        T run() throws IOException;
    }

    static BusyFileRetry of(Path file) {
        return file.getFileSystem().getSeparator().equals("\\") ? WINDOWS : NEVER;
    }

    /** Opening a busy file is a sharing violation. Denied access is final. */
    <T> T opening(Path file, Operation<T> operation) throws IOException {
        return run(file, false, operation);
    }

    /** Windows also reports a busy target as denied access. */
    <T> T replacing(Path file, Operation<T> operation) throws IOException {
        return run(file, true, operation);
    }

    private <T> T run(Path file, boolean deniedMeansBusy, Operation<T> operation) throws IOException {
        for (int retry = 0; ; retry++) {
            try {
                return operation.run();
            } catch (FileSystemException failure) {
                // A sharing violation has no class of its own, and its text is in the user's language.
                boolean busy = failure.getClass() == FileSystemException.class
                        || deniedMeansBusy && failure instanceof AccessDeniedException;
                if (retries == 0 || !busy || !deniedMeansBusy && !Files.exists(file)) {
                    throw failure;
                }
                if (retry == retries) {
                    throw failure instanceof AccessDeniedException
                            ? new IOException("another program has it open, or permission is denied", failure)
                            : failure;
                }
                pause();
            }
        }
    }

    private void pause() throws InterruptedIOException {
        try {
            Thread.sleep(pauseMillis);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("another program has it open");
        }
    }
}
