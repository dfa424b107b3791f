package jobcon.assembler.prove.addresses;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** Finds off-by-one errors, by simulating each loop whose branches are all decided by constants.
 * <p>An access is reported only if it is out of bounds in the last iteration alone. A loop that goes further is
 * probably meant to cover several variables or tables. */
final class OffByOneCheck {
    private static final int MOST_STEPS_IN_A_LOOP = 2_000;

    private final OperandEvaluator operands;
    private final ValueTransfer transfer;
    private final ValueAnalysis.Check check;
    int budget = 50_000;

    OffByOneCheck(OperandEvaluator operands, ValueTransfer transfer, ValueAnalysis.Check check) {
        this.operands = operands;
        this.transfer = transfer;
        this.check = check;
    }

    /** The accesses that run one iteration too far, given the state in which {@code last} jumps back to {@code first}. */
    Map<RoutineNode, CandidateDiagnostic> overruns(RoutineNode first, RoutineNode last, AbstractState start) {
        AbstractState state = start.copy();
        Map<RoutineNode, CandidateDiagnostic> overruns = new LinkedHashMap<>();
        Set<RoutineNode> earlier = new HashSet<>();
        RoutineNode node = first;
        for (int steps = 0; node != null && steps < MOST_STEPS_IN_A_LOOP && budget > 0; steps++, budget--) {
            if (node.index < first.index || node.index > last.index) {
                overruns.keySet().removeAll(earlier);
                return overruns;
            }
            RoutineNode current = node;
            if (comparesTwoNames(current.step, state)) {
                break;
            }
            if (!overruns.isEmpty() && overruns.containsKey(current)) {
                earlier.add(current);
            }
            if (check.appliesTo(current.step)) {
                check.at(current.step, state, candidate -> {
                    if (candidate.proof == ProofKind.BOUNDS) {
                        candidate.certain = false;
                        overruns.put(current, candidate);
                    }
                });
            }
            node = execute(current, state);
        }
        return Map.of();
    }

    /** A loop from one symbol to another is meant to cover everything between them. */
    private boolean comparesTwoNames(CfgInstruction step, AbstractState state) {
        return step.operation == Operation.CMP
                && operands.read(step, 0, state) instanceof Address pointer
                && operands.read(step, 1, state) instanceof Address end
                && !pointer.extent().equals(end.extent());
    }

    /** Returns the next instruction, or null if constants do not decide it. */
    private @Nullable RoutineNode execute(RoutineNode node, AbstractState state) {
        CfgInstruction step = node.step;
        if (step.flow == Flow.FALL_THROUGH) {
            transfer.apply(step, state);
            return node.next;
        }
        if (node.jumps.size() != 1 || step.hasUnknownTargets) {
            return null;
        } else if (step.flow != Flow.BRANCH) {
            return step.flow == Flow.JUMP ? node.jumps.get(0) : null;
        }
        boolean taken = ConstantFolder.isPossible(step.operation, true, state);
        boolean passed = ConstantFolder.isPossible(step.operation, false, state);
        return taken == passed ? null : taken ? node.jumps.get(0) : node.next;
    }
}
