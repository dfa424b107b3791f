package jobcon.dap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.debug.DebugClient;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.debug.RunPlan;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.test.TestResult;
import jobcon.ide.service.test.TestService;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.history.edit.LiveEditStatus;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.jspecify.annotations.Nullable;

/** The life of the launched game: its start, its window, its live edits and its end. */
final class GameRun implements AutoCloseable {
    /** The exit codes of {@code jobcon test} and {@code jobcon run}. */
    private static final int TEST_FAILED = 1;

    private static final int FAULTED = 3;

    private final AdapterContext context;
    private final DebugSession session;
    private final LaunchLoader loader;
    private final BooleanSupplier answering;
    private @Nullable LaunchArguments arguments;
    private @Nullable WindowBridge window;
    private Runnable startListener = () -> {};

    /** Powering off during a request would leave the request waiting for the machine. */
    private final List<Runnable> afterRequest = new ArrayList<>();

    private boolean configured;
    private boolean ended;

    GameRun(AdapterContext context, BooleanSupplier answering) {
        this.answering = answering;
        this.context = context;
        session = context.session();
        loader = new LaunchLoader(context);
        context.workspace().builds().onBuild(this::rebuilt);
        session.onEditNews(news -> {
            if (!(news instanceof LiveEditStatus.Replaying)) {
                context.print(OutputEventArgumentsCategory.CONSOLE, news.text());
            }
        });
    }

    void onStart(Runnable listener) {
        startListener = listener;
    }

    void replied() {
        List<Runnable> due = List.copyOf(afterRequest);
        afterRequest.clear();
        due.forEach(Runnable::run);
    }

    private void betweenRequests(Runnable action) {
        if (answering.getAsBoolean()) {
            afterRequest.add(action);
        } else {
            action.run();
        }
    }

    boolean hasEnded() {
        return ended;
    }

    LaunchArguments arguments() {
        if (arguments == null) {
            throw new RequestFailure("No game has been launched.");
        }
        return arguments;
    }

    /** Builds and powers on, replacing any running game. No frame runs until the client is configured. */
    CompletableFuture<Void> launch(LaunchArguments launch) {
        try {
            RunPlan plan = launch.plan();
            return loader.load(launch).thenCompose(game -> start(launch, plan, game));
        } catch (FileException unreadable) {
            throw new RequestFailure(String.valueOf(unreadable.getMessage()));
        }
    }

    /** The client does not send its breakpoints again, so a restart stays in the project. */
    CompletableFuture<Void> restart(LaunchArguments launch) {
        try {
            if (!context.workspace().project().equals(Optional.of(Project.find(launch.program())))) {
                throw new RequestFailure("A restart cannot change the game. Stop debugging, and start again.");
            }
        } catch (FileException unreadable) {
            throw new RequestFailure(String.valueOf(unreadable.getMessage()));
        }
        return launch(launch);
    }

    private CompletableFuture<Void> start(LaunchArguments launch, RunPlan plan, LoadedGame game) {
        if (!launch.headless() && window == null) {
            window = new WindowBridge(
                    context,
                    () -> betweenRequests(this::restartFromWindow),
                    () -> betweenRequests(() -> exit(OptionalInt.of(0))));
            context.useDevices(window);
        }
        arguments = launch;
        ended = false;
        session.setBreakpointsEnabled(!launch.noDebug());
        session.stop();
        if (launch.headless()) {
            closeWindow();
        }
        startListener.run();
        session.start(game, plan, debugger -> debugger.setHeld(true));
        if (configured) {
            release();
        }
        return context.settled();
    }

    void configurationDone() {
        if (!configured && session.hasGame()) {
            release();
        }
        configured = true;
    }

    /** The entry of a test is its first statement. */
    private void release() {
        LoadedGame game = session.game().orElseThrow();
        Optional<CodePosition> test =
                game.test().flatMap(found -> session.lines().siteOf(game, TextRange.of(found.file(), found.line())));
        boolean stopOnEntry = arguments().stopOnEntry();
        session.model().post(debugger -> {
            debugger.setHeld(false);
            if (stopOnEntry) {
                test.ifPresentOrElse(debugger::runTo, debugger::pause);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The loader has printed why a build failed.
    private void restartFromWindow() {
        try {
            launch(arguments());
        } catch (RequestFailure failure) {
            context.print(OutputEventArgumentsCategory.STDERR, String.valueOf(failure.getMessage()));
        }
    }

    private void rebuilt(ProjectBuild build) {
        if (session.game().filter(game -> game.test().isEmpty()).isPresent()) {
            boolean failed = build.cartridge().isEmpty();
            if (failed) {
                loader.print(build.assembly().diagnostics());
                context.print(
                        OutputEventArgumentsCategory.STDERR, "The build failed. The game goes on without the edit.");
            }
            if (window != null) {
                window.showBuild(build);
            }
        }
    }

    /** Ends a run that has finished or cannot go on. A test is judged by the test runner, which also checks screens. */
    void finish(StopEvent stop) {
        LoadedGame game = session.game().orElseThrow();
        ended = true;
        CompletableFuture<Integer> code = game.test()
                .map(test -> CompletableFuture.supplyAsync(() ->
                                TestService.runnerOf(game.build().orElseThrow()).run(test))
                        .thenApplyAsync(this::report, context.workspace().executor()))
                .orElseGet(() -> session.ask(debugger -> stop.report().isPresent()
                        ? FAULTED
                        : debugger.session().exitValue().orElse(0)));
        WorkspaceWorker.whenDone(
                code,
                () -> betweenRequests(() -> {
                    if (ended) {
                        exit(OptionalInt.of(code.join()));
                    }
                }));
    }

    private int report(TestResult result) {
        context.print(
                OutputEventArgumentsCategory.CONSOLE,
                (result.passed() ? "Test passed: " : "Test failed: ")
                        + result.test().name());
        result.failure().ifPresent(failure -> context.print(OutputEventArgumentsCategory.STDERR, failure.report()));
        return result.passed() ? 0 : TEST_FAILED;
    }

    /** Powers off and tells the client. A test that is cut short has no exit code. */
    void exit(OptionalInt code) {
        if (session.hasGame()) {
            boolean undecided = !ended && arguments().test().isPresent();
            powerOff();
            if (code.isPresent() && !undecided) {
                ExitedEventArguments exited = new ExitedEventArguments();
                exited.setExitCode(code.getAsInt());
                context.client().exited(exited);
            }
            context.client().terminated(new TerminatedEventArguments());
        }
    }

    private void powerOff() {
        ended = true;
        session.stop();
        closeWindow();
    }

    private void closeWindow() {
        if (window != null) {
            context.useDevices(new DebugClient.Devices() {});
            window.dispose();
            window = null;
        }
    }

    @Override
    public void close() {
        powerOff();
        loader.close();
        session.close();
        context.workspace().close();
    }
}
