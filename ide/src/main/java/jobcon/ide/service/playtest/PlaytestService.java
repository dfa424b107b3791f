package jobcon.ide.service.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.debug.BuildLineMapper;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.project.Workspace;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.replay.InputRecording;
import org.jspecify.annotations.Nullable;

/**
 * Runs a playtest of a workspace's game in the background, and keeps its results until the next one or until the
 * project closes. Only the workspace's thread calls it, and gets its callbacks.
 */
public final class PlaytestService implements AutoCloseable {
    public enum State {
        NOT_STARTED,
        RUNNING,
        STOPPING,
        ENDED
    }

    /** One playtest. Its identity tells whether a report from its thread is still wanted. */
    private static final class Search {
        final Playtest playtest;
        final LoadedGame game;
        final List<Finding> findings = new ArrayList<>();
        State state = State.RUNNING;
        Optional<PlaytestStatus> status = Optional.empty();
        Optional<InputRecording> goal = Optional.empty();
        boolean outdated;

        Search(Playtest playtest, LoadedGame game) {
            this.playtest = playtest;
            this.game = game;
        }
    }

    private final Workspace workspace;
    private final WorkspaceWorker worker;
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable Search current;

    public PlaytestService(Workspace workspace) {
        this.workspace = workspace;
        worker = new WorkspaceWorker("jobcon-playtest", workspace.executor());
        workspace.onClosing(this::discard);
        workspace.builds().onBuild(this::compareWith);
    }

    /** Until stopped, on all cores but one, which is left for the editor and the running game. */
    public static PlaytestOptions backgroundOptions() {
        PlaytestOptions defaults = PlaytestOptions.defaults();
        return defaults.withThreads(Math.max(1, defaults.threads() - 1));
    }

    /**
     * Starts a playtest in place of any earlier one.
     *
     * @throws ExpressionException if the goal is not a valid condition; the earlier playtest is then kept
     */
    public void start(LoadedGame game, PlaytestOptions options) throws ExpressionException {
        SourcePaths paths = game.build().map(BuildLineMapper::pathsOf).orElse(SourcePaths.AS_RECORDED);
        Search search = new Search(new Playtest(game.cartridge(), paths, options), game);
        discard();
        current = search;
        CompletableFuture<PlaytestResult> result = worker.call(() -> run(search));
        WorkspaceWorker.whenDone(result, () -> update(search, () -> end(search, result)));
        changed();
    }

    /** Asks the playtest to end. Its results stay. */
    public void stop() {
        if (current != null && current.state == State.RUNNING) {
            current.playtest.stop();
            current.state = State.STOPPING;
            changed();
        }
    }

    public State state() {
        return current == null ? State.NOT_STARTED : current.state;
    }

    /** The game that the results are about. */
    public Optional<LoadedGame> game() {
        return Optional.ofNullable(current).map(search -> search.game);
    }

    public Optional<PlaytestStatus> status() {
        return current == null ? Optional.empty() : current.status;
    }

    /** In the order of their discovery. */
    public List<Finding> findings() {
        return current == null ? List.of() : List.copyOf(current.findings);
    }

    /** The input that reaches the goal, once it is found. */
    public Optional<InputRecording> goal() {
        return current == null ? Optional.empty() : current.goal;
    }

    /** Whether the source no longer builds to the game that the results are about. */
    public boolean isOutdated() {
        return current != null && current.outdated;
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void close() {
        discard();
        worker.close();
    }

    /** Runs on the worker, whose priority the search's threads inherit. */
    @SuppressWarnings("ThreadPriorityCheck") // Only a hint to the system: nothing depends on it.
    private PlaytestResult run(Search search) {
        Thread.currentThread().setPriority(Thread.MIN_PRIORITY);
        Consumer<Runnable> post = change -> workspace.executor().execute(() -> update(search, change));
        StatusReporter reporter = new StatusReporter(
                search.game,
                status -> post.accept(() -> search.status = Optional.of(status)),
                finding -> post.accept(() -> search.findings.add(finding)));
        PlaytestResult result = search.playtest.run(reporter);
        reporter.report(result.progress());
        return result;
    }

    /** The final list of findings may have shorter inputs than those that were reported on the way. */
    private static void end(Search search, CompletableFuture<PlaytestResult> future) {
        search.state = State.ENDED;
        if (!future.isCompletedExceptionally()) {
            PlaytestResult result = future.join();
            search.findings.clear();
            search.findings.addAll(result.findings());
            search.goal = result.goal();
        }
    }

    private void compareWith(ProjectBuild build) {
        Search search = current;
        if (search != null) {
            search.outdated = !build.cartridge().equals(Optional.of(search.game.cartridge()));
            changed();
        }
    }

    private void update(Search search, Runnable change) {
        if (search.equals(current)) {
            change.run();
            changed();
        }
    }

    private void discard() {
        if (current != null) {
            current.playtest.stop();
            current = null;
            changed();
        }
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
