package jobcon.ide.debugger.tests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import jobcon.assembler.facts.TestCase;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.test.LineCoverage;
import jobcon.ide.service.test.TestOptions;
import jobcon.ide.service.test.TestResult;
import jobcon.ide.service.test.TestRun;
import jobcon.ide.service.test.TestService;
import jobcon.ide.service.test.UnreachedLines;
import jobcon.ide.service.text.TextRange;
import org.jspecify.annotations.Nullable;

/** Carries out the test commands, keeps each test's latest result, and shows results and coverage in the editor. */
public final class TestController {
    /** A result, with the build that its line numbers refer to. */
    record Outcome(TestResult result, ProjectBuild build) {}

    /** The coverage of a run, with the build that its line numbers refer to. */
    record Coverage(LineCoverage lines, ProjectBuild build) {}

    private final IdeServices host;
    private final TestService service;
    private final Consumer<LoadedGame> debugger;
    private final Map<String, Outcome> outcomes = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Consumer<TestRun> finishListener = run -> {};
    private Predicate<TestCase> lastChosen = test -> true;
    private Set<String> pending = Set.of();
    private boolean measuresCoverage;
    private @Nullable Coverage coverage;

    /** @param debugger starts a test's game under the debugger */
    public TestController(IdeServices host, Consumer<LoadedGame> debugger) {
        this.host = host;
        this.debugger = debugger;
        service = new TestService(host.workspace());
        CommandRegistry commands = host.commands();
        commands.register(MenuCommand.RUN_ALL_TESTS, () -> run(test -> true));
        commands.register(MenuCommand.RUN_FAILED_TESTS, this::runFailed);
        commands.register(MenuCommand.RUN_TEST, () -> withTestsAtCaret(tests -> run(named(tests))));
        commands.register(MenuCommand.DEBUG_TEST, () -> withTestsAtCaret(tests -> debug(tests.get(0))));
        commands.register(MenuCommand.TEST_COVERAGE, () -> setMeasuresCoverage(!measuresCoverage));
        host.workspace().builds().onBuild(build -> changed());
        host.workspace().onProject(this::reset);
        host.onClose(service::close);
        changed();
    }

    List<TestCase> tests() {
        return service.tests();
    }

    Optional<Outcome> outcomeOf(TestCase test) {
        return Optional.ofNullable(outcomes.get(test.name()));
    }

    boolean isPending(TestCase test) {
        return pending.contains(test.name()) && !outcomes.containsKey(test.name());
    }

    boolean isRunning() {
        return !pending.isEmpty();
    }

    Optional<Coverage> coverage() {
        return Optional.ofNullable(coverage);
    }

    boolean measuresCoverage() {
        return measuresCoverage;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void onFinish(Consumer<TestRun> listener) {
        finishListener = listener;
    }

    /** Switching coverage on runs the last chosen tests again, to measure it. */
    void setMeasuresCoverage(boolean wanted) {
        measuresCoverage = wanted;
        showCoverage(null);
        changed();
        if (wanted) {
            run(lastChosen);
        }
    }

    void run(Predicate<TestCase> chosen) {
        run(chosen, false);
    }

    /** Runs a test, and makes the pictures that it gets the expected ones. */
    void acceptPictures(TestCase test) {
        run(named(List.of(test)), true);
    }

    public void debug(TestCase test) {
        service.prepareDebug(test.name(), debugger, host::notice);
    }

    void stop() {
        service.cancel();
    }

    /** Goes to a line of a build, wherever later edits have moved it. */
    void goTo(ProjectBuild build, TextRange place) {
        int line = host.workspace()
                .findBuffer(place.file())
                .map(buffer -> build.currentLine(buffer, place.line()).orElse(place.line()))
                .orElse(place.line());
        host.goTo(TextRange.of(place.file(), line));
    }

    static Predicate<TestCase> named(List<TestCase> tests) {
        Set<String> names = namesOf(tests);
        return test -> names.contains(test.name());
    }

    private static Set<String> namesOf(List<TestCase> tests) {
        return tests.stream().map(TestCase::name).collect(Collectors.toUnmodifiableSet());
    }

    private void run(Predicate<TestCase> chosen, boolean update) {
        lastChosen = chosen;
        host.show(PanelId.TESTS);
        service.run(chosen, new TestOptions(measuresCoverage, update), new Progress());
    }

    private void runFailed() {
        run(named(tests().stream().filter(this::hasFailed).toList()));
    }

    boolean hasFailed(TestCase test) {
        return outcomeOf(test).filter(outcome -> !outcome.result().passed()).isPresent();
    }

    /** A {@code .test} in a macro or a {@code .repeat} may make several tests. */
    private void withTestsAtCaret(Consumer<List<TestCase>> use) {
        Optional<TextRange> caret = host.caret();
        BackgroundWorker.then(host.workspace().builds().current(), build -> {
            List<TestCase> found = caret.map(this::testsAt).orElse(List.of());
            if (found.isEmpty()) {
                host.notice("Put the cursor in a .test block of this game first.");
            } else {
                use.accept(found);
            }
        });
    }

    private List<TestCase> testsAt(TextRange place) {
        int line = host.workspace()
                .builds()
                .latest()
                .map(build -> builtLine(build, place).orElse(0))
                .orElse(0);
        return tests().stream()
                .filter(test -> test.line() <= line
                        && line <= test.endLine()
                        && test.file().equals(place.file()))
                .toList();
    }

    private OptionalInt builtLine(ProjectBuild build, TextRange place) {
        return host.workspace()
                .findBuffer(place.file())
                .map(buffer -> build.builtLine(buffer, place.line()))
                .orElse(OptionalInt.of(place.line()));
    }

    private Optional<Boolean> passedAt(TextRange place) {
        return testsAt(place).stream()
                .flatMap(test -> outcomeOf(test).stream())
                .map(outcome -> outcome.result().passed())
                .reduce(Boolean::logicalAnd);
    }

    private void showCoverage(@Nullable Coverage measured) {
        if (measured != null) {
            host.showNeverRun(new UnreachedLines(host.workspace(), measured.build(), measured.lines()));
        } else if (coverage != null) {
            host.showNeverRun(place -> false);
        }
        coverage = measured;
    }

    private void reset() {
        outcomes.clear();
        lastChosen = test -> true;
        showCoverage(null);
        stop();
        changed();
    }

    private void changed() {
        boolean source =
                host.workspace().project().filter(open -> !open.isCartridge()).isPresent();
        CommandRegistry commands = host.commands();
        List.of(MenuCommand.RUN_ALL_TESTS, MenuCommand.RUN_TEST, MenuCommand.DEBUG_TEST, MenuCommand.TEST_COVERAGE)
                .forEach(command -> commands.setEnabled(command, source));
        commands.setEnabled(MenuCommand.RUN_FAILED_TESTS, tests().stream().anyMatch(this::hasFailed));
        host.showTestResults(this::passedAt);
        listeners.forEach(Runnable::run);
    }

    private final class Progress implements TestService.Listener {
        private @Nullable ProjectBuild build;

        @Override
        public void started(ProjectBuild tested, List<TestCase> tests) {
            build = tested;
            pending = namesOf(tests);
            outcomes.keySet().removeAll(pending);
            changed();
        }

        @Override
        public void result(TestResult result) {
            if (build != null) {
                outcomes.put(result.test().name(), new Outcome(result, build));
                changed();
            }
        }

        @Override
        public void finished(TestRun run) {
            pending = Set.of();
            boolean measured = measuresCoverage && run.coverage().total() > 0;
            showCoverage(measured && build != null ? new Coverage(run.coverage(), build) : null);
            changed();
            finishListener.accept(run);
        }

        @Override
        public void cancelled() {
            pending = Set.of();
            changed();
        }

        @Override
        public void buildFailed() {
            host.show(PanelId.PROBLEMS);
            host.notice("The text has errors, so the tests cannot be run.");
        }
    }
}
