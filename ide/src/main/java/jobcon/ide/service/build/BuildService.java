package jobcon.ide.service.build;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.TestFolder;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.concurrent.ListenerList;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.files.FileStamps;
import jobcon.ide.service.language.LanguageService;
import org.jspecify.annotations.Nullable;

/**
 * Builds the project from its buffers in the background, in two stages. The game is assembled right after each change,
 * for its diagnostics. Once the changes pause, the tests are assembled and the build is published, so that a running
 * game is not swapped at every key. A newer change cancels both stages.
 */
public final class BuildService {
    /** Joins the changes of one command, and lets the editor paint a keystroke first. */
    private static final Duration START_DELAY = Duration.ofMillis(5);

    /** The debounce delay: longer than the gap between a fast typist's keystrokes. */
    private static final Duration PAUSE = Duration.ofMillis(200);

    /** Other editors hold back their changes while the user types, so a short delay only joins a burst of them. */
    private static final Duration EXTERNAL_PAUSE = Duration.ofMillis(50);

    /** The result of the first stage. */
    private record Game(Path main, BuildSources sources, Options options, Assembly assembly) {}

    private final Assembler assembler = new Assembler();
    private final ListenerList<ProjectBuild> listeners = new ListenerList<>();
    private final ListenerList<List<Diagnostic>> diagnosticListeners = new ListenerList<>();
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
    /** The last request after which the changes paused. */
    private long settled;

    private long opened;
    private @Nullable CompletableFuture<?> running;
    /** The game for the current text, from the end of the first stage to the end of the second. */
    private @Nullable Game game;

    private List<Diagnostic> diagnostics = List.of();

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

    /** The newest diagnostics, which may be ahead of the {@link #latest} build. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /**
     * Calls back whenever the current text has new {@link #diagnostics}. While the build {@link #isStale}, those that only
     * the tests' build can find are the previous build's own objects, with their old positions.
     */
    public Subscription onDiagnostics(Consumer<List<Diagnostic>> listener) {
        return diagnosticListeners.add(listener);
    }

    /** Discards the previous project's builds, and builds this main source if there is one. */
    public void open(@Nullable Path source) {
        main = source;
        latest = null;
        latestGood = null;
        inputs = new FileStamps();
        diagnostics = List.of();
        opened++;
        settled = ++wanted;
        cancelRunning();
        takeWaiting().forEach(future -> future.cancel(false));
        // On a computer with few cores, a build that started now would delay the editor that is being opened.
        worker.after(START_DELAY, this::start);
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
        worker.after(waiting.isEmpty() ? START_DELAY : Duration.ZERO, () -> {
            if (request == wanted) {
                start();
            }
        });
        worker.after(pause, () -> {
            if (request == wanted) {
                settled = request;
                start();
            }
        });
    }

    private void cancelRunning() {
        game = null;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    /** Starts the next stage, if it is due. */
    private void start() {
        Path source = main;
        if (source == null || running != null || !isStale()) {
            return;
        }
        Game assembled = game;
        if (assembled == null) {
            BuildSources sources = new BuildSources(buffers, external.get());
            Options chosen = options;
            runStage(
                    () -> new Game(source, sources, chosen, assembler.assemble(source, sources, chosen)),
                    this::gameAssembled);
        } else if (settled == wanted || !waiting.isEmpty()) {
            runStage(() -> withTests(assembled), build -> finish(build, assembled.sources()));
        }
    }

    private <T> void runStage(Supplier<T> work, Consumer<T> done) {
        CompletableFuture<T> stage = worker.call(work);
        running = stage;
        WorkspaceWorker.whenDone(stage, () -> {
            if (stage.isCancelled()) {
                return;
            }
            running = null;
            if (stage.isCompletedExceptionally()) {
                // The assembler itself failed. No older build may stand in for this one.
                built = wanted;
                game = null;
                latest = null;
                diagnostics = List.of();
                takeWaiting().forEach(future -> future.cancel(false));
            } else {
                done.accept(stage.join());
            }
        });
    }

    private void gameAssembled(Game assembled) {
        game = assembled;
        start();
        latest().flatMap(previous -> previous.diagnosticsWith(assembled.assembly()))
                .ifPresent(early -> {
                    diagnostics = early;
                    diagnosticListeners.fire(early);
                });
    }

    private ProjectBuild withTests(Game game) {
        BuildSources sources = game.sources();
        // A folder's stamp changes when a file is added to it.
        sources.stamps().add(TestFolder.of(game.main().toAbsolutePath().normalize()));
        Optional<TestAssembly> tests = game.assembly().declaresTests()
                        || !TestFolder.files(game.main(), sources).isEmpty()
                ? Optional.of(assembler.assembleTests(game.main(), sources, game.options()))
                : Optional.empty();
        return new ProjectBuild(game.main(), game.assembly(), tests, sources.texts());
    }

    private void finish(ProjectBuild build, BuildSources sources) {
        built = wanted;
        game = null;
        inputs = sources.stamps();
        latest = build;
        latestGood = build.cartridge().isPresent() ? build : latestGood;
        diagnostics = build.diagnostics();
        diagnosticListeners.fire(diagnostics);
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
}
