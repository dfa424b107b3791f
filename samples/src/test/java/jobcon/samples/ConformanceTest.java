package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.samples.Markers.Marker;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.Operation;
import jobcon.vm.core.FaultCause;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the conformance cartridges, and shows that they leave nothing of the CPU out. */
class ConformanceTest {
    private static final Assembler ASSEMBLER = new Assembler();
    private static final Map<ConformanceCase, Cartridge> BUILT = new HashMap<>();
    private static final Map<ConformanceCase, ExecutionTrace> TRACED = new HashMap<>();

    @TestFactory
    Stream<DynamicTest> aFrameAtATime() throws IOException {
        return ConformanceCase.all().stream()
                .map(each -> dynamicTest(each.name(), () -> each.check(cartridge(each), Machine::runFrame)));
    }

    @TestFactory
    Stream<DynamicTest> translatedToBytecode() throws IOException {
        return ConformanceCase.all().stream()
                .map(each -> dynamicTest(
                        each.name(),
                        () -> each.check(cartridge(each), (machine, input) -> {
                            if (machine.cycles() == 0) {
                                machine.setTranslationThreshold(0);
                            }
                            return machine.runFrame(input);
                        })));
    }

    @TestFactory
    Stream<DynamicTest> anInstructionAtATime() throws IOException {
        return ConformanceCase.all().stream()
                .map(each -> dynamicTest(each.name(), () -> {
                    ExecutionTrace trace = trace(each);
                    if (each.passes()) {
                        assertThat(checks(each)
                                        .filter(span -> !trace.ran(span.address()))
                                        .map(ConformanceCase::describe))
                                .as("checks that %s never reached", each.name())
                                .isEmpty();
                    }
                }));
    }

    @Test
    void theCartridgesThatPassExecuteEveryOpcodeAndMode() throws IOException {
        List<ExecutionTrace> traces = ConformanceCase.all().stream()
                .filter(ConformanceCase::passes)
                .map(ConformanceTest::trace)
                .toList();
        assertThat(traces.stream().flatMap(ExecutionTrace::opcodes).distinct())
                .containsAll(Arrays.stream(Operation.values())
                        .flatMap(ConformanceTest::opcodes)
                        .toList());
        assertThat(traces.stream().flatMap(ExecutionTrace::modes).distinct()).containsAll(AddressingMode.ALL);
    }

    @Test
    void aCheckThatIsNotReachedIsNoticed() throws IOException {
        ConformanceCase failsEarly = ConformanceCase.all().stream()
                .filter(each -> each.file().endsWith("checks/wrong-byte.asm"))
                .findFirst()
                .orElseThrow();
        assertThat(checks(failsEarly).map(span -> trace(failsEarly).ran(span.address())))
                .containsExactly(true, false);
    }

    @Test
    void everyFaultHasACartridge() throws IOException {
        assertThat(ConformanceCase.all().stream()
                        .flatMap(each -> each.markers().named(Markers.Name.FAULT).stream())
                        .map(Marker::text))
                .containsAll(Arrays.stream(FaultCause.values())
                        .filter(cause -> cause != FaultCause.WATCHDOG)
                        .map(FaultCause::text)
                        .toList());
    }

    @Test
    void aMarkerThatWouldBeIgnoredFails() {
        assertThatThrownBy(() -> Markers.parse(List.of("nop", "nop ;! falt stuck job")))
                .hasMessage("line 2: unknown marker \"falt\"");
        assertThatThrownBy(() -> Markers.parse(List.of(";! frames 1", ";! frames 2")))
                .hasMessage("line 2: a second marker \"frames\"");
    }

    private static Cartridge cartridge(ConformanceCase each) {
        return BUILT.computeIfAbsent(each, unbuilt -> unbuilt.build(ASSEMBLER));
    }

    private static ExecutionTrace trace(ConformanceCase each) {
        return TRACED.computeIfAbsent(each, untraced -> {
            ExecutionTrace trace =
                    new ExecutionTrace(cartridge(untraced).program().rom());
            untraced.check(cartridge(untraced), trace::step);
            return trace;
        });
    }

    /** The comparison with which each check of check.inc ends. */
    private static Stream<StatementSpan> checks(ConformanceCase each) {
        return cartridge(each).debugInfo().spans().stream()
                .filter(span -> span.origins().get(0).text().equals("cmp [check_got], [check_wanted]"));
    }

    private static Stream<Integer> opcodes(Operation operation) {
        return operation.sized() || operation.hasShortForm()
                ? Stream.of(operation.opcode(), operation.opcode() + 1)
                : Stream.of(operation.opcode());
    }
}
