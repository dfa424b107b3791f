package jobcon.ide.workspace;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Builds the project from its buffers in the background, shortly after each change. A newer change cancels the running
 * build.
 */
public final class Builds {
    /** The debounce delay: longer than the gap between a fast typist's keystrokes. */
    private static final Duration PAUSE = Duration.ofMillis(200);

    private record Unsaved(String text, DiskText format) {}

    private record Made(Build build, FileStamps inputs) {}

    private final Assembler assembler = new Assembler();
    private final Listeners<Build> listeners = new Listeners<>();
    private final List<CompletableFuture<Build>> waiting = new ArrayList<>();
    private final Buffers buffers;
    private final Worker worker;
    private final Worker disk;
    private @Nullable Path main;
    private @Nullable Build latest;
    private @Nullable Build latestGood;
    /** The files that the latest build read from disk, not from a buffer. */
    private FileStamps inputs = new FileStamps();
    /** Counts build requests. The latest build is up to date when {@link #built} equals this. */
    private long wanted;

    private long built;
    private long opened;
    private @Nullable CompletableFuture<Made> running;

    Builds(Buffers buffers, Worker worker, Worker disk) {
        this.buffers = buffers;
        this.worker = worker;
        this.disk = disk;
        buffers.edits.add(edited -> invalidate());
    }

    /** The newest build, which may have errors and may be a moment behind the text. */
    public Optional<Build> latest() {
        return Optional.ofNullable(latest);
    }

    /** The newest build that made a cartridge. */
    public Optional<Build> latestGood() {
        return Optional.ofNullable(latestGood);
    }

    /** Whether a newer build is due or under way. */
    public boolean isStale() {
        return main != null && built != wanted;
    }

    /**
     * Returns an up-to-date build, skipping the debounce delay. The future completes on the workspace's thread, so
     * never block on it there. It is cancelled if no source is open, or the project closes first.
     */
    public CompletableFuture<Build> current() {
        CompletableFuture<Build> result = new CompletableFuture<>();
        if (main == null) {
            result.cancel(false);
            return result;
        }
        long project = opened;
        Worker.whenDone(DiskWatch.check(buffers, this, disk), () -> {
            if (project != opened) {
                result.cancel(false);
            } else if (latest != null && !isStale()) {
                result.complete(latest);
            } else {
                waiting.add(result);
                wanted += isStale() ? 0 : 1;
                start();
            }
        });
        return result;
    }

    /** Calls back with each build as it becomes the {@link #latest}. */
    public Subscription onBuild(Consumer<Build> listener) {
        return listeners.add(listener);
    }

    /** Discards the previous project's builds, and builds this main source if there is one. */
    void open(@Nullable Path source) {
        main = source;
        latest = null;
        latestGood = null;
        inputs = new FileStamps();
        opened++;
        wanted++;
        cancelRunning();
        takeWaiting().forEach(future -> future.cancel(false));
        start();
    }

    FileStamps inputs() {
        return inputs;
    }

    /** Cancels the running build, and schedules a new one. */
    void invalidate() {
        long request = ++wanted;
        cancelRunning();
        worker.after(waiting.isEmpty() ? PAUSE : Duration.ZERO, () -> {
            if (request == wanted) {
                start();
            }
        });
    }

    private void cancelRunning() {
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    private void start() {
        Path source = main;
        if (source == null || running != null || !isStale()) {
            return;
        }
        Map<Path, Unsaved> texts = new HashMap<>();
        buffers.all().forEach(buffer -> texts.put(buffer.path(), new Unsaved(buffer.text(), buffer.saved())));
        CompletableFuture<Made> made = worker.call(() -> make(source, texts));
        running = made;
        Worker.whenDone(made, () -> {
            if (!made.isCancelled()) {
                running = null;
                built = wanted;
                finish(made);
            }
        });
    }

    private void finish(CompletableFuture<Made> outcome) {
        if (outcome.isCompletedExceptionally()) {
            // The assembler itself failed. No older build may stand in for this one.
            latest = null;
            takeWaiting().forEach(future -> future.cancel(false));
            return;
        }
        Made made = outcome.join();
        Build build = made.build();
        inputs = made.inputs();
        latest = build;
        latestGood = build.cartridge().isPresent() ? build : latestGood;
        listeners.tell(build);
        if (!isStale()) {
            takeWaiting().forEach(future -> future.complete(build));
        }
    }

    private List<CompletableFuture<Build>> takeWaiting() {
        List<CompletableFuture<Build>> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    private Made make(Path source, Map<Path, Unsaved> open) {
        FileStamps stamps = new FileStamps();
        Map<Path, Supplier<String>> read = new HashMap<>();
        Sources sources = (path, limit) -> {
            Path file = path.toAbsolutePath().normalize();
            Unsaved unsaved = open.get(file);
            if (unsaved != null) {
                read.put(file, unsaved::text);
                return BoundedFile.read(
                        new ByteArrayInputStream(unsaved.format().encode(unsaved.text())), limit);
            }
            stamps.add(file);
            byte[] bytes = Sources.disk().read(file, limit);
            read.put(file, () -> TextFile.decode(bytes).text());
            return bytes;
        };
        Assembly assembly = assembler.assemble(source, sources, Options.DEFAULT);
        return new Made(new Build(source, assembly, read), stamps);
    }
}
