package jobcon.ide.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/**
 * The uncaught exception handler of all threads. It logs each exception and tells the user, once for each throw site.
 */
final class InternalErrorHandler implements Thread.UncaughtExceptionHandler {
    private static final long LOG_LIMIT = 1 << 20;

    private final Path log;
    private final Consumer<String> tell;
    private final Set<String> seen = new HashSet<>();
    private final AtomicBoolean telling = new AtomicBoolean();

    /** @param tell shows a message on the event thread; it is not called again until it returns */
    InternalErrorHandler(Path log, Consumer<String> tell) {
        this.log = log;
        this.tell = tell;
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable error) {
        // An exception in painting recurs in every frame.
        if (!seen.add(error.getClass()
                + Arrays.stream(error.getStackTrace()).limit(3).toList().toString())) {
            return;
        }
        String message =
                "Jobcon met a fault of its own, not one in your game. Your text is kept, and you can go on.\n\n" + error
                        + "\n\n" + record(thread, error);
        if (telling.compareAndSet(false, true)) {
            SwingUtilities.invokeLater(() -> {
                try {
                    tell.accept(message);
                } finally {
                    telling.set(false);
                }
            });
        }
    }

    private String record(Thread thread, Throwable error) {
        StringWriter entry = new StringWriter();
        entry.write(Instant.now() + " on " + thread.getName() + ", Java " + Runtime.version() + "\n");
        error.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(log.resolveSibling(""));
            if (Files.exists(log) && Files.size(log) > LOG_LIMIT) {
                Files.move(log, log.resolveSibling(log.getFileName() + ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(log, (entry + "\n").getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return "The details, for a report, are in " + log;
        } catch (IOException unwritable) {
            System.err.print(entry);
            return "The details went to standard error, since " + log + " cannot be written.";
        }
    }
}
