package jobcon.assembler.prove.yields;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import org.jspecify.annotations.Nullable;

/** The control-flow graph of job code within a turn. It follows jumps, tail calls and {@code become}, and steps over calls. */
final class TurnFlowGraph {
    /** An instruction that a job can reach. */
    static final class Point extends StronglyConnectedComponents.Vertex {
        final RoutineNode node;
        final Routine job;
        final List<Point> next = new ArrayList<>(2);
        final List<Point> previous = new ArrayList<>(1);
        boolean startsRoutine;

        Point(RoutineNode node, Routine job) {
            this.node = node;
            this.job = job;
        }

        /** Whether this is a call that may return, but may also end the turn. */
        boolean mayLeaveInCallee() {
            return node.isCall() && node.next != null && node.reaches(InstructionTrait.LEAVES_TURN);
        }

        @Override
        public boolean equals(Object other) {
            return this == other;
        }

        /** Cheaper than an identity hash, and the same in every run. */
        @Override
        public int hashCode() {
            return node.step.id;
        }
    }

    final List<Point> points = new ArrayList<>();

    private final @Nullable Point[] byStep;
    private final NonYieldingPaths paths;

    TurnFlowGraph(ControlFlowGraph code, CallGraph graph, NonYieldingPaths paths) {
        this.paths = paths;
        byStep = new Point[code.instructions.size()];
        Set<Routine> reached = new HashSet<>();
        for (Routine job : graph.jobs()) {
            add(job, job, reached);
        }
        points.forEach(this::link);
        reached.forEach(routine -> Objects.requireNonNull(byStep[routine.entry.id]).startsRoutine = true);
    }

    /** Whether an instruction always ends the turn, or may go where this graph does not show. */
    boolean leaves(Point point) {
        RoutineNode node = point.node;
        if (node.step.flow == CfgInstruction.Flow.BECOME) {
            return false;
        }
        if (node.isCall() && node.next != null) {
            return node.reaches(InstructionTrait.UNBOUNDED) || !paths.returnsInTurn(node);
        }
        return node.step.has(InstructionTrait.LEAVES_TURN)
                || (node.isCall() && node.reaches(InstructionTrait.RECURSES));
    }

    private void add(Routine routine, Routine job, Set<Routine> reached) {
        if (!reached.add(routine)) {
            return;
        }
        for (RoutineNode node : routine.nodes) {
            if (byStep[node.step.id] == null) {
                Point point = new Point(node, job);
                byStep[node.step.id] = point;
                points.add(point);
            }
        }
        routine.callees.forEach(callee -> add(callee, job, reached));
    }

    private void link(Point point) {
        RoutineNode node = point.node;
        if (node.next != null) {
            link(point, node.next.step);
        }
        // A call that returns is stepped over; a call that cannot is treated as a jump.
        if (!node.isCall() || node.next == null) {
            linkAll(point, node.step.targets);
            linkAll(point, node.step.likelyTargets);
        }
    }

    private void linkAll(Point from, List<CfgInstruction> steps) {
        for (int i = 0; i < steps.size(); i++) {
            link(from, steps.get(i));
        }
    }

    private void link(Point from, CfgInstruction step) {
        Point to = byStep[step.id];
        if (to != null) {
            from.next.add(to);
            to.previous.add(from);
        }
    }
}
