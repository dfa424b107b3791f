package jobcon.ide.service.build;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.TestFolder;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.buffer.FileSnapshot;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.concurrent.ListenerList;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.files.FileStamps;
import jobcon.ide.service.language.LanguageService;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Builds the project from its buffers in the background, shortly after each change. A newer change cancels the running
 * build.
 */
public final class BuildService {
    /** The debounce delay: longer than the gap between a fast typist's keystrokes. */
    private static final Duration PAUSE = Duration.ofMillis(200);

    /** Other editors hold back their changes while the user types, so a short delay only joins a burst of them. */
    private static final Duration EXTERNAL_PAUSE = Duration.ofMillis(50);

    private record Unsaved(String text, FileSnapshot format) {}

    private record Outcome(ProjectBuild build, FileStamps inputs) {}

    private final Assembler assembler = new Assembler();
    private final ListenerList<ProjectBuild> listeners = new ListenerList<>();
    private final List<CompletableFuture<ProjectBuild>> waiting = new ArrayList<>();
    private final OpenBuffers buffers;
    private final Supplier<EditorTexts> external;
    private final Duration pause;
    private final WorkspaceWorker worker;
    private final WorkspaceWorker disk;
    private Options options = Options.DEFAULT;
    private @Nullable Path main;
    private @Nullable ProjectBuild latest;
    private @Nullable ProjectBuild latestGood;
    /** The files that the latest build read from disk, not from a buffer. */
    private FileStamps inputs = new FileStamps();
    /** Counts build requests. The latest build is up to date when {@link #built} equals this. */
    private long wanted;

    private long built;
    private long opened;
    private @Nullable CompletableFuture<Outcome> running;

    public BuildService(OpenBuffers buffers, WorkspaceWorker worker, WorkspaceWorker disk) {
        this(buffers, () -> EditorTexts.NONE, PAUSE, worker, disk);
    }

    /** Builds from the texts that another editor holds. Call {@link #invalidate} when one of them changes. */
    public BuildService(Supplier<EditorTexts> external, WorkspaceWorker worker, WorkspaceWorker disk) {
        this(new OpenBuffers(), external, EXTERNAL_PAUSE, worker, disk);
    }

    private BuildService(
            OpenBuffers buffers,
            Supplier<EditorTexts> external,
            Duration pause,
            WorkspaceWorker worker,
            WorkspaceWorker disk) {
        this.external = external;
        this.pause = pause;
        this.buffers = buffers;
        this.worker = worker;
        this.disk = disk;
        buffers.edits.add(edited -> invalidate());
    }

    /** The newest build, which may have errors and may be a moment behind the text. */
    public Optional<ProjectBuild> latest() {
        return Optional.ofNullable(latest);
    }

    /** The newest build that made a cartridge. */
    public Optional<ProjectBuild> latestGood() {
        return Optional.ofNullable(latestGood);
    }

    /** The language features for the newest build. */
    public LanguageService language() {
        return new LanguageService(
                latest().map(ProjectBuild::assembly),
                latest().map(ProjectBuild::symbols),
                latestGood().map(ProjectBuild::symbols));
    }

    /** Schedules a build if a file that the latest one read has changed on disk. */
    public CompletableFuture<Void> checkDisk() {
        return ExternalChangeCheck.check(buffers, this, disk);
    }

    /** Whether a newer build is due or under way. */
    public boolean isStale() {
        return main != null && built != wanted;
    }

    /**
     * Returns an up-to-date build, skipping the debounce delay. The future completes on the workspace's thread, so
     * never block on it there. It is cancelled if no source is open, or the project closes first.
     */
    public CompletableFuture<ProjectBuild> current() {
        CompletableFuture<ProjectBuild> result = new CompletableFuture<>();
        if (main == null) {
            result.cancel(false);
            return result;
        }
        long project = opened;
        WorkspaceWorker.whenDone(checkDisk(), () -> {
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
    public Subscription onBuild(Consumer<ProjectBuild> listener) {
        return listeners.add(listener);
    }

    /** Discards the previous project's builds, and builds this main source if there is one. */
    public void open(@Nullable Path source) {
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

    /** Sets the options of later builds. They are never stripped, since the debugger and the tests need the names. */
    public void setOptions(Options chosen) {
        Options unstripped = chosen.withStrip(false);
        if (!unstripped.equals(options)) {
            options = unstripped;
            invalidate();
        }
    }

    public Options options() {
        return options;
    }

    FileStamps inputs() {
        return inputs;
    }

    /** Cancels the running build, and schedules a new one. */
    public void invalidate() {
        long request = ++wanted;
        cancelRunning();
        worker.after(waiting.isEmpty() ? pause : Duration.ZERO, () -> {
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
        Options chosen = options;
        EditorTexts others = external.get();
        CompletableFuture<Outcome> made = worker.call(() -> make(source, texts, others, chosen));
        running = made;
        WorkspaceWorker.whenDone(made, () -> {
            if (!made.isCancelled()) {
                running = null;
                built = wanted;
                finish(made);
            }
        });
    }

    private void finish(CompletableFuture<Outcome> outcome) {
        if (outcome.isCompletedExceptionally()) {
            // The assembler itself failed. No older build may stand in for this one.
            latest = null;
            takeWaiting().forEach(future -> future.cancel(false));
            return;
        }
        Outcome made = outcome.join();
        ProjectBuild build = made.build();
        inputs = made.inputs();
        latest = build;
        latestGood = build.cartridge().isPresent() ? build : latestGood;
        listeners.fire(build);
        if (!isStale()) {
            takeWaiting().forEach(future -> future.complete(build));
        }
    }

    private List<CompletableFuture<ProjectBuild>> takeWaiting() {
        List<CompletableFuture<ProjectBuild>> taken = List.copyOf(waiting);
        waiting.clear();
        return taken;
    }

    private Outcome make(Path source, Map<Path, Unsaved> open, EditorTexts others, Options chosen) {
        FileStamps stamps = new FileStamps();
        Map<Path, Supplier<String>> read = new HashMap<>();
        Sources files = (path, limit) -> {
            Path file = path.toAbsolutePath().normalize();
            Unsaved unsaved = open.get(file);
            if (unsaved != null) {
                read.put(file, unsaved::text);
                return BoundedFile.read(
                        new ByteArrayInputStream(unsaved.format().encode(unsaved.text())), limit);
            }
            if (others.find(file).isEmpty()) {
                stamps.add(file);
            }
            byte[] bytes = others.read(file, limit);
            read.put(file, () -> TextFile.decode(bytes).text());
            return bytes;
        };
        Sources sources = new Sources() {
            @Override
            public byte[] read(Path file, int limit) throws IOException {
                return files.read(file, limit);
            }

            @Override
            public Set<String> namesIn(Path folder) {
                return others.namesIn(folder);
            }
        };
        Assembly assembly = assembler.assemble(source, sources, chosen);
        // A folder's stamp changes when a file is added to it.
        stamps.add(TestFolder.of(source.toAbsolutePath().normalize()));
        Optional<TestAssembly> tests =
                assembly.declaresTests() || !TestFolder.files(source, sources).isEmpty()
                        ? Optional.of(assembler.assembleTests(source, sources, chosen))
                        : Optional.empty();
        return new Outcome(new ProjectBuild(source, assembly, tests, read), stamps);
    }
}
