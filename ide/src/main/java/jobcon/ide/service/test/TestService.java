package jobcon.ide.service.test;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.facts.TestCase;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.debug.BuildLineMapper;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.file.FileException;
import org.jspecify.annotations.Nullable;

/** Runs a workspace's tests in the background, on the current text. Only the workspace's thread calls it, and gets its callbacks. */
public final class TestService implements AutoCloseable {
    /** Follows one run, which ends with exactly one of the last three calls. */
    public interface Listener {
        default void started(ProjectBuild build, List<TestCase> tests) {}

        default void result(TestResult result) {}

        default void finished(TestRun run) {}

        default void cancelled() {}

        default void buildFailed() {}
    }

    /** One run. Its identity tells whether a result is still wanted. */
    private static final class Request {
        final Listener listener;

        @Nullable
        CompletableFuture<?> work;

        Request(Listener listener) {
            this.listener = listener;
        }
    }

    private final Workspace workspace;
    private final WorkspaceWorker worker;
    private @Nullable Request current;

    public TestService(Workspace workspace) {
        this.workspace = workspace;
        worker = new WorkspaceWorker("jobcon-tests", workspace.executor());
    }

    /** The tests of the latest build. */
    public List<TestCase> tests() {
        return workspace.builds().latest().map(TestService::testsOf).orElse(List.of());
    }

    /** Builds, and runs the chosen tests. Cancels an earlier run. */
    public void run(Predicate<TestCase> chosen, TestOptions options, Listener listener) {
        Request request = new Request(listener);
        withBuild(request, build -> {
            List<TestCase> tests = testsOf(build).stream().filter(chosen).toList();
            listener.started(build, tests);
            Consumer<TestResult> report = result -> workspace.executor().execute(() -> {
                if (request.equals(current)) {
                    listener.result(result);
                }
            });
            inBackground(
                    request,
                    () -> tests.isEmpty()
                            ? new TestRun(List.of(), LineCoverage.NONE)
                            : runnerOf(build).run(tests, options, report),
                    listener::finished);
        });
    }

    /** Builds, and makes the game that plays one test in a debug session. Cancels an earlier run. */
    public void prepareDebug(String name, Consumer<LoadedGame> use, Consumer<String> problem) {
        Request request = new Request(new Listener() {
            @Override
            public void buildFailed() {
                problem.accept("The game or its tests have errors.");
            }
        });
        Supplier<Runnable> missing = () -> () -> problem.accept("There is no test named \"" + name + "\".");
        withBuild(
                request,
                build -> inBackground(
                        request,
                        () -> testsOf(build).stream()
                                .filter(test -> test.name().equals(name))
                                .findFirst()
                                .map(test -> load(build, test, use, problem))
                                .orElseGet(missing),
                        Runnable::run));
    }

    public boolean isRunning() {
        return current != null;
    }

    public void cancel() {
        Request request = current;
        current = null;
        if (request != null) {
            if (request.work != null) {
                request.work.cancel(true);
            }
            request.listener.cancelled();
        }
    }

    @Override
    public void close() {
        cancel();
        worker.close();
    }

    /** Returns the call to make on the workspace's thread. */
    private static Runnable load(
            ProjectBuild build, TestCase test, Consumer<LoadedGame> use, Consumer<String> problem) {
        try {
            LoadedGame game = LoadedGame.ofTest(build, test, runnerOf(build).setupFor(test));
            return () -> use.accept(game);
        } catch (FileException badInput) {
            return () -> problem.accept(String.valueOf(badInput.getMessage()));
        }
    }

    private void withBuild(Request request, Consumer<ProjectBuild> use) {
        cancel();
        current = request;
        whenDone(request, workspace.builds().current(), build -> {
            if (build.tests()
                    .map(TestAssembly::hasErrors)
                    .orElse(build.cartridge().isEmpty())) {
                current = null;
                request.listener.buildFailed();
            } else {
                use.accept(build);
            }
        });
    }

    private <T> void inBackground(Request request, Supplier<T> work, Consumer<T> last) {
        CompletableFuture<T> future = worker.call(work);
        request.work = future;
        whenDone(request, future, value -> {
            current = null;
            last.accept(value);
        });
    }

    private <T> void whenDone(Request request, CompletableFuture<T> future, Consumer<T> next) {
        WorkspaceWorker.whenDone(future, () -> {
            if (request.equals(current) && future.isCompletedExceptionally()) {
                cancel();
            } else if (request.equals(current)) {
                next.accept(future.join());
            }
        });
    }

    private static List<TestCase> testsOf(ProjectBuild build) {
        return build.tests().map(TestAssembly::tests).orElse(List.of());
    }

    /** The build must have tests, and no errors in them. */
    public static TestRunner runnerOf(ProjectBuild build) {
        return new TestRunner(build.tests().orElseThrow(), BuildLineMapper.pathsOf(build));
    }
}
