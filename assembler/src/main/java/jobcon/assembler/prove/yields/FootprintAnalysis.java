package jobcon.assembler.prove.yields;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;

/** Computes the {@link MemoryFootprint} of an instruction including its callees, and caches each routine's. */
final class FootprintAnalysis {
    /** Flags that are still unchanged after this many instructions count as used. */
    private static final int MOST_LOOKAHEAD = 64;

    /** A node, and the flags that are of interest there. The generated methods would be slow until they are compiled. */
    private record Visit(RoutineNode node, int flags) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Visit that && node.equals(that.node) && flags == that.flags;
        }

        @Override
        public int hashCode() {
            return 31 * node.hashCode() + flags;
        }
    }

    /** Whether the footprints are the likely ones rather than the conservative ones. */
    final boolean likely;

    private final AliasAnalysis aliasing;
    private final NonYieldingPaths paths;
    private final Map<RoutineNode, MemoryFootprint> ofNode = new HashMap<>();
    private final Map<Visit, MemoryFootprint> ofDecision = new HashMap<>();
    private final Map<Routine, MemoryFootprint> ofRoutine = new HashMap<>();

    FootprintAnalysis(ControlFlowGraph code, NonYieldingPaths paths, boolean likely) {
        this.likely = likely;
        this.paths = paths;
        aliasing = new AliasAnalysis(code, likely);
    }

    /** The footprint of a node. A callee's reads exclude memory that the callee has just written. */
    MemoryFootprint of(RoutineNode node) {
        return ofNode.computeIfAbsent(node, key -> node.isCall() ? withCallees(node) : aliasing.of(node.step));
    }

    /** The footprint of a call that goes to a given one of its callees. Only the callee's writes count. */
    MemoryFootprint choosing(RoutineNode call, Routine callee) {
        MemoryFootprint footprint = aliasing.of(call.step);
        footprint.write(of(callee).writes);
        return footprint;
    }

    /** The footprint of a call, with only the reads that affect its callee's branches and results. This leaves out what the callee only updates, such as a counter.
     * @param flagsWanted the flags that are among the results */
    MemoryFootprint deciding(RoutineNode call, int flagsWanted) {
        return ofDecision.computeIfAbsent(new Visit(call, flagsWanted), key -> findDeciding(call, flagsWanted));
    }

    private MemoryFootprint findDeciding(RoutineNode call, int flagsWanted) {
        MemoryFootprint all = of(call);
        MemoryFootprint deciding = aliasing.of(call.step);
        Set<Visit> seen = new HashSet<>();
        call.callees.forEach(callee -> addDeciding(callee, flagsWanted, deciding, seen));
        return deciding.reads.intersects(all.writes) ? all : deciding;
    }

    private void addDeciding(Routine routine, int flagsWanted, MemoryFootprint into, Set<Visit> seen) {
        if (!seen.add(new Visit(routine.start(), flagsWanted))) {
            return;
        }
        for (RoutineNode node : paths.of(routine)) {
            CfgInstruction step = node.step;
            boolean onlyStores = step.flow == CfgInstruction.Flow.FALL_THROUGH
                    && step.operation != Operation.PUSH
                    && (step.writes & ~RegisterCells.FLAGS) == 0
                    && !areFlagsUsed(node, step.writes, flagsWanted);
            if (!onlyStores) {
                MemoryFootprint own = aliasing.of(step);
                into.read(own.reads);
                into.volatileReads |= own.volatileReads;
            }
            for (Routine callee : node.callees) {
                addDeciding(callee, node.isCall() ? flagsUsed(node, flagsWanted) : flagsWanted, into, seen);
            }
        }
    }

    private static int flagsUsed(RoutineNode after, int returned) {
        int used = 0;
        for (int flag = 1 << RegisterCells.FIRST_FLAG; flag <= RegisterCells.ALL; flag <<= 1) {
            used |= areFlagsUsed(after, flag, returned) ? flag : 0;
        }
        return used;
    }

    /** @param returned the flags that the routine's caller reads */
    private static boolean areFlagsUsed(RoutineNode after, int flags, int returned) {
        if (flags == 0) {
            return false;
        }
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        for (RoutineNode next : after.successors()) {
            pending.push(new Visit(next, flags));
        }
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (visit.flags() == 0 || !seen.add(visit)) {
                continue;
            }
            RoutineNode node = visit.node();
            if ((node.exitsRoutine() && (returned & visit.flags()) != 0)
                    || seen.size() > MOST_LOOKAHEAD
                    || (node.inputs() & visit.flags()) != 0) {
                return true;
            }
            for (RoutineNode next : node.successors()) {
                pending.push(new Visit(next, visit.flags() & ~node.step.writes));
            }
        }
        return false;
    }

    private MemoryFootprint withCallees(RoutineNode node) {
        MemoryFootprint footprint = aliasing.of(node.step);
        for (Routine callee : node.callees) {
            MemoryFootprint called = of(callee);
            footprint.read(called.reads);
            footprint.write(called.writes);
            footprint.volatileReads |= called.volatileReads;
            if (node.callees.size() == 1 && node.isCall()) {
                footprint.overwrites = footprint.overwrites.union(called.overwrites);
            }
        }
        return footprint;
    }

    private MemoryFootprint of(Routine routine) {
        MemoryFootprint known = ofRoutine.get(routine);
        if (known != null) {
            return known;
        }
        // A conservative placeholder for recursive calls.
        MemoryFootprint anything = new MemoryFootprint();
        anything.volatileReads |= MemoryFootprint.Volatility.FAST.bit;
        anything.write(AddressSet.range(0, MemoryMap.SIZE));
        ofRoutine.put(routine, anything);
        MemoryFootprint all = summarise(routine);
        ofRoutine.put(routine, all);
        return all;
    }

    private MemoryFootprint summarise(Routine routine) {
        MemoryFootprint all = new MemoryFootprint();
        Set<RoutineNode> onPath = Set.copyOf(paths.of(routine));
        // For each instruction, the memory definitely overwritten before it.
        Map<RoutineNode, AddressSet> hidden = new HashMap<>(Map.of(routine.start(), AddressSet.EMPTY));
        Deque<RoutineNode> pending = new ArrayDeque<>(List.of(routine.start()));
        AddressSet atReturn = null;
        while (!pending.isEmpty()) {
            RoutineNode node = pending.poll();
            // What a routine writes after a yield still affects its next call.
            if (!onPath.contains(node) && !routine.has(InstructionTrait.YIELDS)) {
                continue;
            }
            MemoryFootprint own = withCallees(node);
            AddressSet after = Objects.requireNonNull(hidden.get(node));
            all.write(own.writes);
            if (onPath.contains(node)) {
                all.read(own.reads.minus(after));
                all.volatileReads |= own.volatileReads;
            }
            after = after.union(own.overwrites);
            if (node.exitsRoutine()) {
                atReturn = atReturn == null ? after : atReturn.intersection(after);
            }
            for (RoutineNode next : node.successors()) {
                AddressSet before = hidden.get(next);
                AddressSet joined = before == null ? after : before.intersection(after);
                if (!joined.equals(before)) {
                    hidden.put(next, joined);
                    pending.add(next);
                }
            }
        }
        if (atReturn != null) {
            all.overwrites = all.overwrites.union(atReturn);
        }
        if (likely) {
            // Reads of the caller's pushes are covered by the routine's register summary.
            all.reads = all.reads.minus(AddressSet.range(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS));
        }
        return all;
    }
}
