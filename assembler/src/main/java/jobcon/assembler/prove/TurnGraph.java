package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The control-flow graph of job code within a turn. It follows jumps, tail calls and {@code become}, and steps over calls. */
final class TurnGraph {
    /** An instruction that a job can reach. */
    static final class Point {
        final Node node;
        final Routine job;
        final List<Point> next = new ArrayList<>(2);
        final List<Point> previous = new ArrayList<>(1);
        boolean startsRoutine;

        Point(Node node, Routine job) {
            this.node = node;
            this.job = job;
        }

        /** Whether this is a call that may return, but may also end the turn. */
        boolean mayLeaveInCallee() {
            return node.isCall() && node.next != null && node.reaches(Trait.LEAVES);
        }
    }

    final List<Point> points = new ArrayList<>();

    private final @Nullable Point[] byStep;
    private final ReturnPaths paths;

    TurnGraph(Code code, CallGraph graph, ReturnPaths paths) {
        this.paths = paths;
        byStep = new Point[code.steps.size()];
        Set<Routine> reached = new HashSet<>();
        for (Routine job : graph.jobs()) {
            add(job, job, reached);
        }
        points.forEach(this::link);
        reached.forEach(routine -> Objects.requireNonNull(byStep[routine.entry.id]).startsRoutine = true);
    }

    /** Whether an instruction always ends the turn, or may go where this graph does not show. */
    boolean leaves(Point point) {
        Node node = point.node;
        if (node.step.flow == Step.Flow.BECOME) {
            return false;
        }
        if (node.isCall() && node.next != null) {
            return node.reaches(Trait.UNBOUNDED) || !paths.comesBack(node);
        }
        return node.step.has(Trait.LEAVES) || (node.isCall() && node.reaches(Trait.RECURSES));
    }

    private void add(Routine routine, Routine job, Set<Routine> reached) {
        if (!reached.add(routine)) {
            return;
        }
        for (Node node : routine.nodes) {
            if (byStep[node.step.id] == null) {
                Point point = new Point(node, job);
                byStep[node.step.id] = point;
                points.add(point);
            }
        }
        routine.callees.forEach(callee -> add(callee, job, reached));
    }

    private void link(Point point) {
        Node node = point.node;
        if (node.next != null) {
            link(point, node.next.step);
        }
        // A call that returns is stepped over; a call that cannot is treated as a jump.
        if (!node.isCall() || node.next == null) {
            node.step.targets.forEach(target -> link(point, target));
            node.step.guesses.forEach(target -> link(point, target));
        }
    }

    private void link(Point from, Step step) {
        Point to = byStep[step.id];
        if (to != null) {
            from.next.add(to);
            to.previous.add(from);
        }
    }
}
