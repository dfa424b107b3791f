package jobcon.assembler.prove.yields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.spec.support.Graphs;

/** For each routine, the instructions on the paths that return without yielding or ending the job. */
final class NonYieldingPaths {
    private final Map<Routine, List<RoutineNode>> known = new HashMap<>();

    /** In address order; none if every path leaves the turn. */
    List<RoutineNode> of(Routine routine) {
        if (!routine.has(InstructionTrait.LEAVES_TURN)) {
            return routine.nodes;
        }
        if (!known.containsKey(routine)) {
            // A recursive path adds no new way to return.
            known.put(routine, List.of());
            known.put(routine, find(routine));
        }
        return known.getOrDefault(routine, List.of());
    }

    /** Whether a call or tail call can return in the same turn. */
    boolean returnsInTurn(RoutineNode call) {
        for (Routine callee : call.callees) {
            if (callee.returns && !of(callee).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private List<RoutineNode> find(Routine routine) {
        Map<RoutineNode, List<RoutineNode>> previous = new HashMap<>();
        Deque<RoutineNode> pending = new ArrayDeque<>(List.of(routine.start()));
        List<RoutineNode> returning = new ArrayList<>();
        previous.put(routine.start(), new ArrayList<>());
        while (!pending.isEmpty()) {
            RoutineNode node = pending.pop();
            if (node.step.has(InstructionTrait.LEAVES_TURN) || (node.isCall() && !returnsInTurn(node))) {
                continue;
            }
            if (node.step.flow == CfgInstruction.Flow.RETURN || (!node.isCall() && returnsInTurn(node))) {
                returning.add(node);
            }
            for (RoutineNode next : node.successors()) {
                if (!previous.containsKey(next)) {
                    pending.push(next);
                }
                previous.computeIfAbsent(next, key -> new ArrayList<>()).add(node);
            }
        }
        Set<RoutineNode> onPath = Graphs.reachable(returning, node -> previous.getOrDefault(node, List.of()));
        return routine.nodes.stream().filter(onPath::contains).toList();
    }
}
