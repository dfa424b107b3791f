package jobcon.vm.debug.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.support.Hex;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint resolved against one program, with its hit count. An invalid condition or job filter stops the game with
 * an error message.
 */
final class ResolvedBreakpoint {
    final BreakpointSpec breakpoint;
    final List<LineEntryPoint> entries;
    int hits;

    private final Machine machine;
    private final CodePosition site;
    private ConditionCompiler.@Nullable Condition condition;
    private ConditionCompiler.Message logMessage = context -> "";
    private IntPredicate forSlot = slot -> true;
    private @Nullable String problem;

    ResolvedBreakpoint(BreakpointSpec breakpoint, Machine machine, SourceMap source, ConditionCompiler conditions) {
        this.breakpoint = breakpoint;
        this.machine = machine;
        site = source.snapToCode(breakpoint.site());
        entries = LineEntryPoint.all(source, site, machine);
        readJob(breakpoint.job().strip());
        readCondition(conditions);
        readMessage(conditions);
        if (entries.isEmpty()) {
            problem = site instanceof CodePosition.Address at
                    ? "There is no instruction at " + Hex.address(at.address()) + "."
                    : site instanceof CodePosition.Label label
                            ? "The program has no job, proc or label named " + label.name() + "."
                            : "The program has no code at or below this line.";
        }
    }

    BreakpointStatus status() {
        List<Integer> addresses = entries.stream().map(entry -> entry.address).toList();
        return new BreakpointStatus(breakpoint.id(), site, addresses, hits, Optional.ofNullable(problem));
    }

    /** Counts a hit if the job and the condition match. Returns the stop to make, or null. */
    @Nullable
    StopRequest reached(LineEntryPoint entry) {
        return hit(() -> "Stopped at a breakpoint.")
                .map(text -> new StopRequest(StopEvent.Reason.BREAKPOINT, text, entry.level))
                .orElse(null);
    }

    /** Like {@link #reached}, for a log point. Returns the line to log. */
    Optional<String> logLine() {
        return hit(() -> logMessage.format(EvaluationContext.running(machine)));
    }

    /** Counts a hit. Returns the text to report, or an error in its place, unless the hit is filtered out. */
    private Optional<String> hit(Supplier<String> text) {
        if (problem != null) {
            return Optional.of(problem);
        }
        try {
            if (!forSlot.test(machine.runningSlot())
                    || (condition != null && !condition.holds(EvaluationContext.running(machine)))) {
                return Optional.empty();
            }
        } catch (ExpressionException failure) {
            return Optional.of("The breakpoint's condition has no value here: " + failure.getMessage() + ".");
        }
        if (hits < Integer.MAX_VALUE) {
            hits++;
        }
        return breakpoint.hits().holds(hits) ? Optional.of(text.get()) : Optional.empty();
    }

    private void readMessage(ConditionCompiler conditions) {
        try {
            logMessage = conditions.compileMessage(
                    breakpoint.message(), machine.cartridge().debugInfo());
        } catch (ExpressionException failure) {
            problem = "The log point's message cannot be read: " + failure.getMessage() + ".";
        }
    }

    private void readCondition(ConditionCompiler conditions) {
        try {
            if (!breakpoint.condition().isBlank()) {
                condition = conditions.compile(
                        breakpoint.condition(), machine.cartridge().debugInfo());
            }
        } catch (ExpressionException failure) {
            problem = "The breakpoint's condition cannot be read: " + failure.getMessage() + ".";
        }
    }

    private void readJob(String job) {
        DebugInfo debugInfo = machine.cartridge().debugInfo();
        if (job.matches("[0-9]{1,2}") && Integer.parseInt(job) < JobSlots.COUNT) {
            int wanted = Integer.parseInt(job);
            forSlot = slot ->
                    slot != JobSlots.NONE && slot == machine.slot(wanted).owner();
        } else if (!job.isEmpty()) {
            machine.cartridge().program().kinds().stream()
                    .filter(kind -> debugInfo.kindName(kind.id()).equals(job))
                    .findFirst()
                    .ifPresentOrElse(
                            kind -> forSlot = slot ->
                                    slot != JobSlots.NONE && machine.slot(slot).kind() == kind.id(),
                            () -> problem = "The breakpoint is for " + job
                                    + ", which is neither a kind of job nor a slot from 0 to 79.");
        }
    }
}
