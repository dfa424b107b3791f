package jobcon.vm.debug.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.Watchpoint;

/** A watchpoint with its compiled condition and its hit count. An invalid condition stops the game with an error message. */
final class ResolvedWatchpoint {
    final Watchpoint watchpoint;
    int hits;
    private final Machine machine;
    private ConditionCompiler.Condition condition = context -> true;
    private Optional<String> problem = Optional.empty();

    ResolvedWatchpoint(Watchpoint watchpoint, Machine machine, ConditionCompiler conditions) {
        this.watchpoint = watchpoint;
        this.machine = machine;
        try {
            if (!watchpoint.condition().isBlank()) {
                condition = conditions.compile(
                        watchpoint.condition(), machine.cartridge().debugInfo());
            }
        } catch (ExpressionException failure) {
            problem = Optional.of("The watchpoint's condition cannot be read: " + failure.getMessage());
        }
    }

    BreakpointStatus status() {
        return new BreakpointStatus(
                watchpoint.id(),
                new CodePosition.Address(watchpoint.address()),
                List.of(),
                hits,
                problem.map(text -> text + "."));
    }

    /**
     * Counts a hit if the condition holds. Returns the report to stop with, if any.
     *
     * @param slot the job that made the access
     */
    Optional<String> accessed(int slot, Supplier<String> report) {
        if (problem.isPresent()) {
            return Optional.of(report.get() + ". " + problem.get());
        }
        try {
            if (!condition.holds(EvaluationContext.of(machine, slot))) {
                return Optional.empty();
            }
        } catch (ExpressionException failure) {
            return Optional.of(
                    report.get() + ". The watchpoint's condition has no value here: " + failure.getMessage());
        }
        if (hits < Integer.MAX_VALUE) {
            hits++;
        }
        return watchpoint.hits().holds(hits) ? Optional.of(report.get()) : Optional.empty();
    }
}
