package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;

/** Computes the {@link Footprint} of an instruction including its callees, and caches each routine's. */
final class Footprints {
    /** Flags that are still unchanged after this many instructions count as used. */
    private static final int MOST_LOOKAHEAD = 64;

    /** Whether the footprints are the likely ones rather than the conservative ones. */
    final boolean likely;

    private final Aliasing aliasing;
    private final ReturnPaths paths;
    private final Map<Node, Footprint> ofNode = new HashMap<>();
    private final Map<List<Object>, Footprint> ofDecision = new HashMap<>();
    private final Map<Routine, Footprint> ofRoutine = new HashMap<>();

    Footprints(Code code, ReturnPaths paths, boolean likely) {
        this.likely = likely;
        this.paths = paths;
        aliasing = new Aliasing(code, likely);
    }

    /** The footprint of a node. A callee's reads exclude memory that the callee has just written. */
    Footprint of(Node node) {
        Footprint footprint = ofNode.get(node);
        if (footprint == null) {
            footprint = withCallees(node, node.isCall());
            ofNode.put(node, footprint);
        }
        return footprint;
    }

    /** The footprint of a call that goes to a given one of its callees. Only the callee's writes count. */
    Footprint choosing(Node call, Routine callee) {
        Footprint footprint = aliasing.of(call.step);
        footprint.writes.or(of(callee).writes);
        return footprint;
    }

    /** The footprint of a call, with only the reads that affect its callee's branches and results. This leaves out what the callee only updates, such as a counter.
     * @param flagsWanted the flags that are among the results */
    Footprint deciding(Node call, int flagsWanted) {
        return ofDecision.computeIfAbsent(List.of(call, flagsWanted), key -> findDeciding(call, flagsWanted));
    }

    private Footprint findDeciding(Node call, int flagsWanted) {
        Footprint all = of(call);
        Footprint deciding = aliasing.of(call.step);
        Set<List<Object>> seen = new HashSet<>();
        call.callees.forEach(callee -> addDeciding(callee, flagsWanted, deciding, seen));
        if (deciding.reads.intersects(all.writes)) {
            return all;
        }
        return deciding;
    }

    private void addDeciding(Routine routine, int flagsWanted, Footprint into, Set<List<Object>> seen) {
        if (!seen.add(List.of(routine, flagsWanted))) {
            return;
        }
        for (Node node : paths.of(routine)) {
            Step step = node.step;
            boolean onlyStores = step.flow == Step.Flow.ON
                    && step.operation != Operation.PUSH
                    && (step.writes & ~Cells.FLAGS) == 0
                    && !areFlagsUsed(node, step.writes, flagsWanted);
            if (!onlyStores) {
                Footprint own = aliasing.of(step);
                into.reads.or(own.reads);
                into.live.addAll(own.live);
            }
            for (Routine callee : node.callees) {
                addDeciding(callee, node.isCall() ? flagsUsed(node, flagsWanted) : flagsWanted, into, seen);
            }
        }
    }

    private static int flagsUsed(Node after, int returned) {
        return Arrays.stream(Flag.values())
                .mapToInt(Cells::of)
                .filter(flag -> areFlagsUsed(after, flag, returned))
                .sum();
    }

    /** @param returned the flags that the routine's caller reads */
    private static boolean areFlagsUsed(Node after, int flags, int returned) {
        record Visit(Node node, int flags) {}
        Set<Visit> seen = new HashSet<>();
        Deque<Visit> pending = new ArrayDeque<>();
        after.successors().forEach(next -> pending.push(new Visit(next, flags)));
        while (!pending.isEmpty()) {
            Visit visit = pending.pop();
            if (visit.flags() == 0 || !seen.add(visit)) {
                continue;
            }
            Node node = visit.node();
            boolean returns = node.exitsRoutine();
            if ((returns && (returned & visit.flags()) != 0)
                    || seen.size() > MOST_LOOKAHEAD
                    || (node.step.reads & visit.flags()) != 0
                    || node.callees.stream().anyMatch(callee -> (callee.inputsOf(0) & visit.flags()) != 0)) {
                return true;
            }
            node.successors().forEach(next -> pending.push(new Visit(next, visit.flags() & ~node.step.writes)));
        }
        return false;
    }

    private Footprint withCallees(Node node, boolean follow) {
        Footprint footprint = aliasing.of(node.step);
        for (Routine callee : follow ? node.callees : List.<Routine>of()) {
            Footprint called = of(callee);
            footprint.reads.or(called.reads);
            footprint.writes.or(called.writes);
            footprint.live.addAll(called.live);
            if (node.callees.size() == 1 && node.isCall()) {
                footprint.overwrites.or(called.overwrites);
            }
        }
        return footprint;
    }

    private Footprint of(Routine routine) {
        Footprint known = ofRoutine.get(routine);
        if (known != null) {
            return known;
        }
        // A conservative placeholder for recursive calls.
        Footprint anything = new Footprint();
        anything.live.add(Footprint.Live.FAST);
        anything.writes.set(0, MemoryMap.SIZE);
        ofRoutine.put(routine, anything);
        Footprint all = summarise(routine);
        ofRoutine.put(routine, all);
        return all;
    }

    private Footprint summarise(Routine routine) {
        Footprint all = new Footprint();
        Set<Node> onPath = Set.copyOf(paths.of(routine));
        // For each instruction, the memory definitely overwritten before it.
        Map<Node, BitSet> hidden = new HashMap<>(Map.of(routine.start(), new BitSet()));
        Deque<Node> pending = new ArrayDeque<>(List.of(routine.start()));
        BitSet atReturn = null;
        while (!pending.isEmpty()) {
            Node node = pending.poll();
            // What a routine writes after a yield still affects its next call.
            if (!onPath.contains(node) && !routine.has(Trait.GIVES_WAY)) {
                continue;
            }
            Footprint own = withCallees(node, true);
            BitSet after = Objects.requireNonNull(hidden.get(node));
            all.writes.or(own.writes);
            if (onPath.contains(node)) {
                own.reads.andNot(after);
                all.reads.or(own.reads);
                all.live.addAll(own.live);
            }
            if (!own.overwrites.isEmpty()) {
                own.overwrites.or(after);
                after = own.overwrites;
            }
            if (node.exitsRoutine()) {
                atReturn = atReturn == null ? after : intersection(atReturn, after);
            }
            for (Node next : node.successors()) {
                BitSet before = hidden.get(next);
                BitSet joined = before == null ? after : intersection(before, after);
                if (!joined.equals(before)) {
                    hidden.put(next, joined);
                    pending.add(next);
                }
            }
        }
        if (atReturn != null) {
            all.overwrites.or(atReturn);
        }
        if (likely) {
            // Reads of the caller's pushes are covered by the routine's register summary.
            all.reads.clear(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS);
        }
        return all;
    }

    private static BitSet intersection(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.and(other);
        return both;
    }
}
