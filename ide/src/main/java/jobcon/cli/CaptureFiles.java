package jobcon.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.capture.CaptureWriter;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** The files of {@code --gif} and {@code --wav}, if any, and their progress line. The files are also written on Ctrl+C. */
final class CaptureFiles implements AutoCloseable {
    private static final long PROGRESS_NANOS = 200_000_000;

    private final List<CaptureWriter> captures = new CopyOnWriteArrayList<>();
    private final OptionalInt expected;
    private final Terminal terminal;
    private long frames;
    private long shownAt = System.nanoTime() - PROGRESS_NANOS;

    /** @param expected the length of the run in frames, if known */
    CaptureFiles(OptionalInt expected, Terminal terminal) {
        this.expected = expected;
        this.terminal = terminal;
    }

    void open(@Nullable Path gif, @Nullable Path wav) throws FileException {
        if (gif != null || wav != null) {
            terminal.closeAtExit(this::close);
        }
        if (gif != null) {
            captures.add(CaptureWriter.gif(gif));
        }
        if (wav != null) {
            captures.add(CaptureWriter.wav(wav));
        }
    }

    /** Adds the frame that a machine has just run. */
    synchronized void add(Machine machine) {
        if (captures.isEmpty()) {
            return;
        }
        captures.forEach(capture -> capture.add(machine));
        frames++;
        if (System.nanoTime() - shownAt >= PROGRESS_NANOS) {
            shownAt = System.nanoTime();
            terminal.progress().show(progress());
        }
    }

    /** Whether writing any file has failed. {@link #close} then throws the cause. */
    boolean failed() {
        return captures.stream().anyMatch(CaptureWriter::failed);
    }

    /** Closes every file, even if one fails. */
    @Override
    public synchronized void close() throws FileException {
        terminal.progress().clear();
        List<String> failures = new ArrayList<>();
        for (CaptureWriter capture : captures) {
            try {
                capture.close();
                capture.warning().ifPresent(terminal::printMessage);
            } catch (FileException failure) {
                failures.add(Objects.toString(failure.getMessage()));
            }
        }
        captures.clear();
        if (!failures.isEmpty()) {
            throw new FileException(String.join("\n", failures));
        }
    }

    private String progress() {
        String done = "capturing: " + minutes(frames);
        return expected.orElse(0) < frames
                ? done
                : done + " of " + minutes(expected.getAsInt()) + " (" + 100 * frames / expected.getAsInt() + "%)";
    }

    private static String minutes(long frames) {
        Duration time = Duration.ofSeconds(frames / MachineTiming.FRAMES_PER_SECOND);
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}
