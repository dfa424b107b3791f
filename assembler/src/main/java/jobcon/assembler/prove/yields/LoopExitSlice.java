package jobcon.assembler.prove.yields;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.prove.yields.TurnFlowGraph.Point;
import jobcon.spec.isa.Operation;

/**
 * The backward slice of a loop's exit condition, traced to the loop's entry. If the loop writes nothing in the slice,
 * the condition is loop-invariant.
 */
final class LoopExitSlice {
    /** The cells and memory that the condition depends on before an instruction. */
    private static final class Needs {
        int cells;
        AddressSet memory = AddressSet.EMPTY;

        /** Whether paths join between here and the exit. */
        boolean joined;

        /** Whether a value is defined on only some of those paths, which adds a control dependence on the branches that select them. */
        boolean branchesCount;

        /** Merges another set in, and returns whether this set grew. */
        boolean add(Needs other) {
            int bits = memory.size();
            boolean grows =
                    (other.cells & ~cells) != 0 || (other.joined && !joined) || (other.branchesCount && !branchesCount);
            cells |= other.cells;
            memory = memory.union(other.memory);
            joined |= other.joined;
            branchesCount |= other.branchesCount;
            return grows || memory.size() != bits;
        }
    }

    /** The {@link MemoryFootprint.Volatility#bit}s of the registers that the condition depends on. */
    int live;

    private final NonYieldingLoop loop;
    private final FootprintAnalysis footprints;
    private final Map<Point, Needs> needs = new HashMap<>();
    private final Deque<Point> pending = new ArrayDeque<>();

    /** Whether the loop may change the condition, or the analysis cannot tell. */
    boolean changes;

    LoopExitSlice(NonYieldingLoop loop, Point exit, FootprintAnalysis footprints) {
        this.loop = loop;
        this.footprints = footprints;
        Needs tested = new Needs();
        addInputs(exit.node, 0, false, tested);
        send(exit, tested);
        while (!pending.isEmpty() && !changes) {
            Point point = pending.pop();
            visit(point, Objects.requireNonNull(needs.get(point)));
        }
    }

    private void visit(Point point, Needs needed) {
        if (!loop.budget.trySpend()
                || (needed.cells & ~RegisterCells.ALL) != 0
                || (needed.branchesCount && (!footprints.likely || loop.entries.size() > 1))) {
            changes = true;
        } else if (loop.entries.contains(point)) {
            changes = loop.changes(needed.cells, needed.memory, footprints);
        } else if (needed.cells != 0 || !needed.memory.isEmpty() || needed.branchesCount) {
            for (Point before : point.previous) {
                Needs earlier = new Needs();
                earlier.add(needed);
                earlier.joined |= point.previous.size() > 1;
                stepBack(before, earlier);
                send(before, earlier);
            }
        }
    }

    private void stepBack(Point point, Needs needed) {
        RoutineNode node = point.node;
        boolean setsCells = (node.changes() & needed.cells) != 0;
        boolean setsMemory =
                !needed.memory.isEmpty() && footprints.of(node).writes.intersects(needed.memory);
        if (setsCells || setsMemory) {
            MemoryFootprint footprint = footprints.of(node);
            changes |= node.step.operation == Operation.POP;
            needed.branchesCount |= needed.joined;
            needed.memory = needed.memory.minus(footprint.overwrites);
            addInputs(node, needed.cells, setsMemory, needed);
            if (footprints.likely
                    && node.isCall()
                    && !setsCells
                    && footprint.readsVolatile(MemoryFootprint.Volatility.INPUT)) {
                // Variables that a proc fills from the pads depend only on the pads.
                needed.memory = needed.memory.minus(footprint.writes);
            }
        } else if (needed.branchesCount && loop.forks(point)) {
            addInputs(node, needed.cells, false, needed);
        }
    }

    /** Replaces the dependencies after an instruction in the slice with those before it. */
    private void addInputs(RoutineNode node, int cells, boolean storesCount, Needs needed) {
        CfgInstruction step = node.step;
        needed.cells = step.reads | step.intoCarry | (node.isCall() ? 0 : cells & ~step.writes);
        for (Routine callee : node.calledRoutines()) {
            needed.cells |= callee.inputsOf(cells);
        }
        MemoryFootprint footprint = node.isCall() && !storesCount
                ? footprints.deciding(node, cells & RegisterCells.FLAGS)
                : footprints.of(node);
        needed.memory = needed.memory.union(footprint.reads);
        live |= footprint.volatileReads;
    }

    private void send(Point point, Needs needed) {
        Needs known = needs.putIfAbsent(point, needed);
        if (known == null || known.add(needed)) {
            pending.push(point);
        }
    }
}
