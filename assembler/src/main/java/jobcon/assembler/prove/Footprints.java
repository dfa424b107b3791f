package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jobcon.spec.machine.MemoryMap;

/** Works out the {@link Footprint} of an instruction with all that it calls, and each routine's only once. */
final class Footprints {
    /** Whether these are the likely footprints, and not all that is possible. */
    final boolean likely;

    private final Aliasing aliasing;
    private final ReturnPaths paths;
    private final Map<Node, Footprint> ofNode = new HashMap<>();
    private final Map<Routine, Footprint> ofRoutine = new HashMap<>();

    Footprints(Code code, ReturnPaths paths, boolean likely) {
        this.likely = likely;
        this.paths = paths;
        aliasing = new Aliasing(code, likely);
    }

    /** A callee's reads are only those of what it finds in memory, and not of what it has just put there. */
    Footprint of(Node node) {
        Footprint footprint = ofNode.get(node);
        if (footprint == null) {
            footprint = withCallees(node, node.isCall());
            ofNode.put(node, footprint);
        }
        return footprint;
    }

    private Footprint withCallees(Node node, boolean follow) {
        Footprint footprint = aliasing.of(node.step);
        for (Routine callee : follow ? node.callees : List.<Routine>of()) {
            Footprint called = of(callee);
            footprint.reads.or(called.reads);
            footprint.writes.or(called.writes);
            footprint.live.addAll(called.live);
        }
        return footprint;
    }

    private Footprint of(Routine routine) {
        Footprint known = ofRoutine.get(routine);
        if (known != null) {
            return known;
        }
        // This stands for the routine where it leads back to itself.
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
        // For each instruction, what has certainly been overwritten before it.
        Map<Node, BitSet> hidden = new HashMap<>(Map.of(routine.start(), new BitSet()));
        Deque<Node> pending = new ArrayDeque<>(List.of(routine.start()));
        while (!pending.isEmpty()) {
            Node node = pending.poll();
            // What a routine writes after it has given way still decides what it does at its next call.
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
            for (Node next : node.successors()) {
                BitSet before = hidden.get(next);
                BitSet joined = before == null ? after : intersection(before, after);
                if (!joined.equals(before)) {
                    hidden.put(next, joined);
                    pending.add(next);
                }
            }
        }
        if (likely) {
            // What it reads of its caller's pushes shows in its effect on the registers.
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
