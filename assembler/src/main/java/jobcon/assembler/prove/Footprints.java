package jobcon.assembler.prove;

import java.util.HashMap;
import java.util.Map;

/** Works out the {@link Footprint} of an instruction with all that it calls, and each routine's only once. */
final class Footprints {
    private final boolean pointersReachIo;
    private final Map<Routine, Footprint> known = new HashMap<>();

    Footprints(Code code) {
        pointersReachIo = code.steps.stream().anyMatch(Footprint::pointsAtLiveIo);
    }

    Footprint empty() {
        return new Footprint(pointersReachIo);
    }

    void add(Node node, Footprint into) {
        into.add(node.step);
        if (node.isCall()) {
            node.callees.forEach(callee -> into.add(known.computeIfAbsent(callee, this::of)));
        }
    }

    private Footprint of(Routine routine) {
        Footprint footprint = empty();
        for (Routine reached : new Routes(routine, callee -> true).reached) {
            reached.nodes.forEach(node -> footprint.add(node.step));
        }
        return footprint;
    }
}
