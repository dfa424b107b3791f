package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** Instructions of job code that lead to one another with no switch among them. */
final class Loop {
    /** In address order. */
    final List<TurnGraph.Point> points;

    /** The branches that can leave it. */
    final List<TurnGraph.Point> exits;

    private final Set<TurnGraph.Point> members;
    private final Footprints footprints;
    private final int changedCells;
    private @Nullable Footprint footprint;

    Loop(List<TurnGraph.Point> component, Footprints footprints) {
        this.footprints = footprints;
        points = new ArrayList<>(component);
        points.sort(Comparator.comparingInt(point -> point.node.step.id));
        members = new HashSet<>(points);
        exits = points.stream()
                .filter(point -> !members.containsAll(point.next))
                .toList();
        changedCells = points.stream().mapToInt(point -> changes(point.node)).reduce(0, (one, other) -> one | other);
    }

    /**
     * Whether an exit may go one way in one round and the other way in the next. This follows what it tests back
     * through the straight code before it, to see if the loop, or the machine, can change anything that goes into it.
     */
    boolean canChange(TurnGraph.Point exit) {
        List<Node> inputs = new ArrayList<>(List.of(exit.node));
        int cells = exit.node.step.reads;
        for (TurnGraph.Point point = exit.before();
                cells != 0 && point != null && members.contains(point);
                point = point.before()) {
            Node node = point.node;
            if ((changes(node) & cells) != 0) {
                cells = inputsOf(node, cells);
                if (node.step.operation == Operation.POP || (cells & ~Cells.ALL) != 0) {
                    return true;
                }
                inputs.add(node);
            }
        }
        if ((cells & changedCells) != 0) {
            return true;
        }
        Footprint tested = footprints.empty();
        inputs.forEach(node -> footprints.add(node, tested));
        return tested.live || (!tested.reads.isEmpty() && tested.reads.intersects(footprint().writes));
    }

    private static int changes(Node node) {
        int changes = node.step.writes;
        for (Routine callee : node.isCall() ? node.callees : List.<Routine>of()) {
            changes |= callee.changes();
        }
        return changes;
    }

    /** What the cells after an instruction are made from before it. */
    private static int inputsOf(Node node, int cells) {
        int inputs = node.step.reads | (node.isCall() ? 0 : cells & ~node.step.writes);
        for (Routine callee : node.callees) {
            inputs |= callee.inputsOf(cells);
        }
        return inputs;
    }

    private Footprint footprint() {
        if (footprint == null) {
            Footprint all = footprints.empty();
            points.forEach(point -> footprints.add(point.node, all));
            footprint = all;
        }
        return footprint;
    }
}
