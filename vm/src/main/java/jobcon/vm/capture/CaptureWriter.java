package jobcon.vm.capture;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import jobcon.spec.file.AtomicFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** Records frames to a GIF or WAV file on a background thread. Closing moves the finished file into place. */
public final class CaptureWriter implements AutoCloseable {
    /** The most frames that may be queued for writing: 15 MiB of pictures. */
    private static final int BACKLOG = 60;

    private static final int[] NO_PIXELS = {};
    private static final short[] SILENCE = new short[SoundSpec.SAMPLES_PER_FRAME];

    private final Path path;
    private final AtomicFile file;
    private final CaptureEncoder encoder;
    private final Semaphore room = new Semaphore(BACKLOG);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(DaemonThreads.factory("jobcon-capture"));
    private volatile @Nullable Exception failure;
    private @Nullable Source source;
    private long frames;

    private record Source(Machine machine, Renderer renderer, Mixer mixer) {}

    private CaptureWriter(Path path, OutputKind kind, Function<AtomicFile, CaptureEncoder> format)
            throws FileException {
        this.path = path;
        kind.checkMayReplace(path);
        try {
            file = AtomicFile.open(path);
        } catch (IOException refused) {
            throw FileException.writing(path, refused);
        }
        encoder = format.apply(file);
    }

    public static CaptureWriter gif(Path path) throws FileException {
        return new CaptureWriter(path, OutputKind.GIF, GifEncoder::new);
    }

    public static CaptureWriter wav(Path path) throws FileException {
        return new CaptureWriter(path, OutputKind.WAV, WavEncoder::new);
    }

    /** Adds the frame that a machine has just run. Blocks only if the writer is a second behind. */
    public synchronized void add(Machine machine) {
        if (thread.isShutdown() || failed()) {
            return;
        }
        if (source == null || !source.machine().equals(machine)) {
            source = new Source(machine, new Renderer(machine), new Mixer(machine));
        }
        boolean seen = encoder instanceof GifEncoder;
        // A halted game would otherwise hold its last note for ever.
        boolean heard = !seen && machine.betweenFrames() && machine.fault().isEmpty();
        int[] pixels = seen ? source.renderer().render().clone() : NO_PIXELS;
        short[] samples = heard ? source.mixer().mix().clone() : SILENCE;
        frames++;
        room.acquireUninterruptibly();
        thread.execute(() -> encode(pixels, samples));
    }

    /** Whether writing has failed. {@link #close} then throws the cause. */
    public boolean failed() {
        return failure != null;
    }

    /** A warning for the user if the file is missing or truncated. */
    public synchronized Optional<String> warning() {
        if (frames == 0) {
            return Optional.of(path + ": warning: not written, since no frame was played");
        }
        return encoder instanceof WavEncoder && frames > WavEncoder.MOST_FRAMES
                ? Optional.of(path + ": warning: cut short at 4 GiB, the most that a WAV file can hold")
                : Optional.empty();
    }

    /** Thread-safe and idempotent. After a failure, or with no frames, any existing file is left unchanged. */
    @Override
    public synchronized void close() throws FileException {
        if (thread.isShutdown()) {
            return;
        }
        thread.shutdown();
        room.acquireUninterruptibly(BACKLOG);
        try (file) {
            if (failure instanceof IOException unwritten) {
                throw unwritten;
            } else if (failure instanceof RuntimeException bug) {
                throw bug;
            } else if (frames > 0) {
                encoder.finish();
                file.commit();
            }
        } catch (IOException unwritten) {
            throw FileException.writing(path, unwritten);
        }
    }

    private void encode(int[] pixels, short[] samples) {
        try {
            if (!failed()) {
                encoder.add(pixels, samples);
            }
        } catch (IOException | RuntimeException problem) {
            failure = problem;
        } finally {
            room.release();
        }
    }
}
