package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;

/** Traces the machines of a class that {@link CoversLibrary}. A run of only some of its tests is not judged. */
final class LibraryCoverage implements BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final ThreadLocal<LibraryCoverage> WATCHING = new ThreadLocal<>();

    private final Map<Cartridge, ExecutionTrace> traces = new IdentityHashMap<>();
    private final Set<Method> testsRun = new HashSet<>();

    /** Runs to the end of a frame or to an event, as {@link Machine#runFrame} does. */
    static Outcome run(Machine machine, FrameInput input) {
        LibraryCoverage coverage = WATCHING.get();
        if (coverage == null) {
            return machine.runFrame(input);
        }
        ExecutionTrace trace = coverage.traces.computeIfAbsent(
                machine.cartridge(),
                cartridge -> new ExecutionTrace(cartridge.program().rom()));
        Outcome outcome;
        do {
            outcome = trace.step(machine, input);
        } while (outcome == Outcome.PAUSED);
        return outcome;
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        testsRun.add(context.getRequiredTestMethod());
        WATCHING.set(this);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        WATCHING.remove();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        Class<?> tests = context.getRequiredTestClass();
        if (testsRun.containsAll(
                AnnotationSupport.findAnnotatedMethods(tests, Testable.class, HierarchyTraversalMode.TOP_DOWN))) {
            assertThat(Arrays.stream(tests.getAnnotation(CoversLibrary.class).value())
                            .flatMap(this::unused))
                    .as("what %s never runs", tests.getSimpleName())
                    .isEmpty();
        }
    }

    /** The public procs, jobs and macros of a file that no traced machine has used. */
    Stream<String> unused(String file) {
        List<StatementSpan> used = traces.entrySet().stream()
                .flatMap(traced -> traced.getKey().debugInfo().spans().stream()
                        .filter(span -> !span.code() || traced.getValue().ran(span.address())))
                .toList();
        return Library.names(file).stream()
                .filter(entry -> switch (entry.kind()) {
                    case PROC, JOB -> !entered(entry);
                    case MACRO -> !expanded(entry, used);
                    default -> false;
                })
                .map(Entry::name);
    }

    private boolean entered(Entry entry) {
        return traces.entrySet().stream()
                .anyMatch(traced -> traced.getKey().debugInfo().blocks().stream()
                        .anyMatch(block -> block.name().equals(entry.name())
                                && traced.getValue().ran(block.start())));
    }

    private static boolean expanded(Entry macro, List<StatementSpan> used) {
        Pattern call = Pattern.compile("(\\S+: ?)*" + macro.name() + "( .*)?");
        return used.stream()
                .flatMap(span -> span.origins().stream().skip(1))
                .map(SourceLine::text)
                .distinct()
                .anyMatch(call.asMatchPredicate());
    }
}
