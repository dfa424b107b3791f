package jobcon.assembler.prove.yields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.prove.yields.TurnFlowGraph.Point;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;

/** A loop of job code with no yield in it: a strongly connected component of the {@link TurnFlowGraph}. */
final class NonYieldingLoop {
    /** Bounds the total steps of all slices. Only a contrived program exhausts it. */
    static final class Budget {
        private int left = 500_000;

        boolean trySpend() {
            left = Math.max(left - 1, 0);
            return left > 0;
        }
    }

    /** In address order. */
    final List<Point> points;

    /** The branches that can leave the loop, and the calls that may end the turn. */
    final List<Point> exits = new ArrayList<>();

    /** The instructions that are entered from outside the loop. */
    final Set<Point> entries = new HashSet<>();

    final Budget budget;

    private final Set<Point> members;
    private final Map<FootprintAnalysis, AddressSet> written = new HashMap<>();
    private final Map<FootprintAnalysis, Integer> changedCells = new HashMap<>();
    private final Map<Point, Boolean> retried = new HashMap<>();

    NonYieldingLoop(List<Point> component, Budget budget) {
        this.budget = budget;
        points = new ArrayList<>(component);
        points.sort(Comparator.comparingInt(point -> point.node.step.id));
        members = new HashSet<>(points);
        for (Point point : points) {
            if (!members.containsAll(point.next) || point.mayLeaveInCallee()) {
                exits.add(point);
            }
            if (point.startsRoutine || !members.containsAll(point.previous)) {
                entries.add(point);
            }
        }
    }

    /** Whether an instruction has several successors inside the loop. */
    boolean forks(Point point) {
        return point.next.stream().filter(members::contains).count() > 1;
    }

    /** Whether a branch stays in the loop only while a comparison of two variable values finds them equal. */
    boolean waitsForDifference(Point exit) {
        CfgInstruction branch = exit.node.step;
        boolean staysOnFallThrough =
                exit.next.stream().anyMatch(next -> next.node.step.equals(branch.next) && members.contains(next));
        return branch.operation == (staysOnFallThrough ? Operation.BNE : Operation.BEQ)
                && exit.previous.stream()
                        .map(point -> point.node.step)
                        .allMatch(step -> step.operation == Operation.CMP
                                && step.instruction.operands().stream().noneMatch(Operand.Value.class::isInstance));
    }

    /** Whether the loop writes any of the given cells or memory. */
    boolean changes(int cells, AddressSet memory, FootprintAnalysis footprints) {
        return (cells & changedCells.computeIfAbsent(footprints, this::changedCells)) != 0
                || (!memory.isEmpty() && memory.intersects(written.computeIfAbsent(footprints, this::written)));
    }

    /** Whether the loop may read a register or flag that a call returns, before overwriting it. */
    boolean readsResultOf(Point call) {
        record Visit(Point point, int cells) {}
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        call.next.forEach(next -> pending.push(new Visit(next, RegisterCells.ALL)));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (!members.contains(visit.point()) || !seen.add(visit)) {
                continue;
            }
            RoutineNode node = visit.point().node;
            if (!budget.trySpend() || (node.inputs() & visit.cells()) != 0) {
                return true;
            }
            visit.point().next.forEach(next -> pending.push(new Visit(next, visit.cells() & ~node.step.writes)));
        }
        return false;
    }

    boolean retriesSpawn() {
        return points.stream().anyMatch(point -> point.node.reaches(InstructionTrait.SPAWNS) && isRetried(point));
    }

    private int changedCells(FootprintAnalysis footprints) {
        int cells = 0;
        for (Point point : points) {
            CfgInstruction step = point.node.step;
            boolean givesJob = step.operation.group() == Operation.Group.JOBS && (step.writes & RegisterCells.A) != 0;
            // A job instruction gives the same result at each failure, and find gives the slot that it was given.
            boolean repeats = footprints.likely
                    && givesJob
                    && (isRetried(point) || (step.operation == Operation.FIND && step.reads == RegisterCells.A));
            cells |= repeats ? 0 : point.node.changes();
        }
        return cells;
    }

    private AddressSet written(FootprintAnalysis footprints) {
        AddressSet all = AddressSet.EMPTY;
        boolean changesJobs = false;
        for (Point point : points) {
            AddressSet writes = footprints.of(point.node).writes;
            all = all.union(writes);
            changesJobs |= writes.contains(MemoryFootprint.JOB_TABLE)
                    && !(footprints.likely
                            && point.node.reaches(InstructionTrait.SPAWNS)
                            && !point.node.reaches(InstructionTrait.KILLS)
                            && isRetried(point));
        }
        return changesJobs ? all : all.minus(AddressSet.of(MemoryFootprint.JOB_TABLE));
    }

    /** Whether the loop repeats an instruction only after it has failed, with C set. */
    private boolean isRetried(Point attempt) {
        return (attempt.node.changes() & RegisterCells.C) != 0 && retried.computeIfAbsent(attempt, this::endsOnSuccess);
    }

    private boolean endsOnSuccess(Point attempt) {
        record Visit(Point point, boolean carryClear) {}
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        attempt.next.forEach(next -> pending.push(new Visit(next, true)));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (visit.point().equals(attempt) || !budget.trySpend()) {
                return false;
            }
            if (!members.contains(visit.point()) || !seen.add(visit)) {
                continue;
            }
            RoutineNode node = visit.point().node;
            Operation operation = node.step.operation;
            boolean clear =
                    operation == Operation.CLC || (visit.carryClear() && (node.changes() & RegisterCells.C) == 0);
            for (Point next : visit.point().next) {
                boolean fallsThrough = next.node.step.equals(node.step.next);
                if (!clear || operation != (fallsThrough ? Operation.BCC : Operation.BCS)) {
                    pending.push(new Visit(next, clear));
                }
            }
        }
        return true;
    }
}
