package jobcon.ide.service.debug;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.project.Workspace;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.history.edit.LiveEditStatus;
import org.jspecify.annotations.Nullable;

/**
 * Runs a workspace's game under the debugger, and keeps its breakpoints and its build up to date. Only the workspace's
 * thread calls the session, and listeners are called there. No method but {@link #close} blocks.
 */
public final class DebugSession implements AutoCloseable {
    private final Workspace workspace;
    private final DebugClient client;
    private final DebugModel model;
    private final BuildLineMapper lines;
    private final SourceValues sourceValues;
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Consumer<LiveEditStatus>> editListeners = new ArrayList<>();

    /** Starts, commands and ends games in order, so that a game's saved data is on disk before the next reads it. */
    private final WorkspaceWorker power;

    private final WorkspaceWorker loader;
    private List<BreakpointSpec> extraBreakpoints = List.of();
    private boolean breakpointsEnabled = true;
    private int dip;
    private @Nullable Run run;

    public DebugSession(Workspace workspace, DebugClient client) {
        this.workspace = workspace;
        this.client = client;
        power = new WorkspaceWorker("jobcon-power", workspace.executor());
        loader = new WorkspaceWorker("jobcon-live-edit", workspace.executor());
        model = new DebugModel(workspace.executor(), this::post);
        lines = new BuildLineMapper(workspace, model);
        sourceValues = new SourceValues(workspace, model, lines);
        model.addressBreakpoints().restore(workspace.projectSettings().watchpoints());
        model.addressBreakpoints().onChange(() -> {
            workspace
                    .projectSettings()
                    .setWatchpoints(model.addressBreakpoints().anchored());
            sendBreakpoints();
        });
        workspace.onClosing(() -> {
            end();
            followLatestBuild();
        });
        if (workspace.hasStorage()) {
            workspace.onProject(() -> model.addressBreakpoints()
                    .restore(workspace.projectSettings().watchpoints()));
        }
        workspace.breakpoints().onChange(this::sendBreakpoints);
        workspace.builds().onBuild(build -> {
            // An edit that moves no breakpoint can still bring its line back into the running build.
            sendBreakpoints();
            offer(build);
            followLatestBuild();
        });
    }

    public DebugModel model() {
        return model;
    }

    public BuildLineMapper lines() {
        return lines;
    }

    public SourceValues sourceValues() {
        return sourceValues;
    }

    /** Powers on, replacing any running game. The command runs before the first instruction. */
    public void start(LoadedGame game, Consumer<Debugger> first) {
        start(game, RunPlan.SAVED, first);
    }

    /** Like {@link #start}, for a replay of an input file, which must not overwrite the user's saved data. */
    public void startUnsaved(LoadedGame game, Consumer<Debugger> first) {
        start(game, RunPlan.UNSAVED, first);
    }

    public void start(LoadedGame game, RunPlan plan, Consumer<Debugger> first) {
        end();
        model.addressBreakpoints().relocateTo(game.cartridge().debugInfo());
        Path main = workspace.project().map(Project::main).orElse(Path.of(""));
        Run started = new Run(game);
        run = started;
        power.run(() -> started.machine.open(plan.setupOf(game, main, workspace.folders()), plan));
        sendBreakpoints();
        setDip(dip);
        post(first);
        power.run(started.machine::play);
        loader.run(game::valueNames);
        changed();
    }

    public void stop() {
        end();
        model.clear();
        followLatestBuild();
        changed();
    }

    /** Brings a new build into the running game, by a hot swap or a replay, if live editing is on. */
    public void edit(LoadedGame game) {
        Run on = run;
        if (on != null && isLive() && on.newest.test().isEmpty()) {
            HotSwapper.Offer offer = new HotSwapper.Offer(
                    game,
                    breakpointsIn(game),
                    model.addressBreakpoints().watchpointsIn(game.cartridge().debugInfo()));
            post(debugger -> on.machine.swapper().offer(offer));
        }
    }

    /** Whether live editing is on: each successful build goes into the running game. */
    public boolean isLive() {
        return workspace.settings().isLiveEditing();
    }

    public void setLive(boolean live) {
        workspace.settings().setLiveEditing(live);
        Run on = run;
        if (on != null && !live) {
            post(debugger -> on.machine.swapper().withdraw());
        }
        changed();
        workspace.builds().latestGood().ifPresent(this::offer);
    }

    /** The game that was last started or swapped in. The model shows it a moment later. */
    public Optional<LoadedGame> game() {
        return Optional.ofNullable(run).map(on -> on.newest);
    }

    public boolean hasGame() {
        return run != null;
    }

    /** Replaces the breakpoints that the client keeps itself, such as those on names. Their ids must differ from those of all other breakpoints. */
    public void setExtraBreakpoints(List<BreakpointSpec> breakpoints) {
        extraBreakpoints = List.copyOf(breakpoints);
        sendBreakpoints();
    }

    /**
     * Calls the debugger after the commands posted so far. The future completes on the workspace's thread, when the model
     * shows their result. It never completes if no game runs, or if the game ends first.
     */
    public <T> CompletableFuture<T> ask(Function<Debugger, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        post(debugger -> {
            T value = question.apply(debugger);
            workspace.executor().execute(() -> answer.complete(value));
        });
        return answer;
    }

    /** While disabled, breakpoints and log points in code have no effect. */
    public void setBreakpointsEnabled(boolean enabled) {
        breakpointsEnabled = enabled;
        sendBreakpoints();
    }

    public void setDip(int switches) {
        dip = switches;
        post(debugger -> debugger.setDip(switches));
    }

    /** Calls back when {@link #game} or {@link #isLive} changes. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Calls back with the progress and the outcome of each live edit. */
    public void onEditNews(Consumer<LiveEditStatus> listener) {
        editListeners.add(listener);
    }

    /** Ends the game, and waits until its saved data is on disk. */
    @Override
    public void close() {
        end();
        loader.close();
        power.await();
        power.close();
    }

    /** While no game runs, the watchpoints follow each good build, so that they are stored under their current names. */
    private void followLatestBuild() {
        if (!hasGame()) {
            workspace
                    .builds()
                    .latestGood()
                    .flatMap(ProjectBuild::cartridge)
                    .ifPresent(cartridge -> model.addressBreakpoints().relocateTo(cartridge.debugInfo()));
        }
    }

    private void offer(ProjectBuild build) {
        if (isLive() && hasGame() && build.cartridge().isPresent()) {
            CompletableFuture<Optional<LoadedGame>> loaded = loader.call(() -> LoadedGame.of(build));
            WorkspaceWorker.whenDone(loaded, () -> {
                if (workspace.builds().latestGood().filter(build::equals).isPresent()) {
                    loaded.join().ifPresent(this::edit);
                }
            });
        }
    }

    private void post(Consumer<Debugger> command) {
        Run on = run;
        if (on != null) {
            power.run(() -> on.machine.post(command));
        }
    }

    private List<BreakpointSpec> breakpointsIn(LoadedGame game) {
        return Stream.concat(lines.breakpointsIn(game).stream(), extraBreakpoints.stream())
                .filter(point -> breakpointsEnabled)
                .toList();
    }

    private void sendBreakpoints() {
        if (run != null) {
            List<BreakpointSpec> breakpoints = breakpointsIn(run.shown);
            List<Watchpoint> watchpoints = model.addressBreakpoints()
                    .watchpointsIn(run.shown.cartridge().debugInfo());
            post(debugger -> {
                debugger.setBreakpoints(breakpoints);
                debugger.setWatchpoints(watchpoints);
            });
        }
    }

    private void end() {
        if (run != null) {
            power.run(run.machine::close);
            run = null;
            editListeners.forEach(listener -> listener.accept(new LiveEditStatus.Withdrawn()));
        }
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }

    /** One game from power-on to power-off. Views and edits that arrive after that are ignored. */
    final class Run {
        private final DebuggedMachine machine;
        private LoadedGame newest;

        /** Older than {@link #newest} at a moment before a hot swap. */
        private LoadedGame shown;

        Run(LoadedGame game) {
            newest = game;
            shown = game;
            machine = new DebuggedMachine(game, client.connect(game), workspace.executor(), this);
        }

        void edited(LiveEditStatus news, LoadedGame game) {
            if (equals(run)) {
                if (!game.equals(newest)) {
                    newest = game;
                    changed();
                }
                editListeners.forEach(listener -> listener.accept(news));
            }
        }

        void show(HotSwapper.Sight sight) {
            if (equals(run)) {
                if (!sight.game().equals(shown)) {
                    shown = sight.game();
                    loader.run(shown::valueNames);
                    model.addressBreakpoints().relocateTo(shown.cartridge().debugInfo());
                    sendBreakpoints();
                }
                model.show(shown, sight.view(), sight.stoppedByEdit());
            }
        }

        void refused(String reason) {
            client.refused(reason);
        }

        void problem(String message) {
            if (equals(run)) {
                post(debugger -> debugger.logProblem(message));
            }
            client.problem(message, equals(run));
        }
    }
}
