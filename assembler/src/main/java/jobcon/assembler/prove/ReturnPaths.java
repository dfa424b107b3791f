package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** For each routine, the instructions on the paths that return without yielding or ending the job. */
final class ReturnPaths {
    private final Map<Routine, List<Node>> known = new HashMap<>();

    /** In address order; none if every path leaves the turn. */
    List<Node> of(Routine routine) {
        if (!routine.has(Trait.LEAVES)) {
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
    boolean comesBack(Node call) {
        return call.callees.stream()
                .anyMatch(callee -> callee.returns && !of(callee).isEmpty());
    }

    private List<Node> find(Routine routine) {
        Map<Node, List<Node>> previous = new HashMap<>();
        Deque<Node> pending = new ArrayDeque<>(List.of(routine.start()));
        Deque<Node> returning = new ArrayDeque<>();
        previous.put(routine.start(), new ArrayList<>());
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node.step.has(Trait.LEAVES) || (node.isCall() && !comesBack(node))) {
                continue;
            }
            if (node.step.flow == Step.Flow.RETURN || (!node.isCall() && comesBack(node))) {
                returning.add(node);
            }
            for (Node next : node.successors()) {
                if (!previous.containsKey(next)) {
                    pending.push(next);
                }
                previous.computeIfAbsent(next, key -> new ArrayList<>()).add(node);
            }
        }
        Set<Node> onPath = new HashSet<>();
        while (!returning.isEmpty()) {
            Node node = returning.pop();
            if (onPath.add(node)) {
                returning.addAll(previous.getOrDefault(node, List.of()));
            }
        }
        return routine.nodes.stream().filter(onPath::contains).toList();
    }
}
