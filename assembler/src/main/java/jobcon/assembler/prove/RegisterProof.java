package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Proves that no register or flag is used while it is lost. */
final class RegisterProof {
    private final CallGraph graph;
    private final Findings findings;
    private final Losses losses = new Losses();

    RegisterProof(CallGraph graph, Findings findings) {
        this.graph = graph;
        this.findings = findings;
    }

    void run() {
        for (List<Routine> group : graph.groups) {
            if (Components.isCycle(group, routine -> routine.callees)) {
                settle(group);
            } else {
                summarise(group.get(0), true);
            }
        }
        losses.report(findings, graph);
    }

    /** Summarises mutually recursive routines, repeating each whenever a callee's summary grows. */
    private void settle(List<Routine> group) {
        Map<Routine, List<Routine>> callers = new HashMap<>();
        for (Routine caller : group) {
            caller.callees.forEach(callee ->
                    callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(caller));
        }
        List<Routine> calleesFirst = new ArrayList<>(group);
        Collections.reverse(calleesFirst);
        Set<Routine> stale = new LinkedHashSet<>(calleesFirst);
        while (!stale.isEmpty()) {
            Routine routine = stale.iterator().next();
            stale.remove(routine);
            if (summarise(routine, false)) {
                stale.addAll(callers.getOrDefault(routine, List.of()));
            }
        }
    }

    /** Summarises a routine, and returns whether its summary grew.
     * @param once whether the summaries of its callees are final */
    private boolean summarise(Routine routine, boolean once) {
        Effect clear = routine.effects[Effect.CLEAR];
        RegisterFlow flow = new RegisterFlow(routine, clear, losses);
        if (routine.root) {
            Holdings start = Holdings.AT_ENTRY.with(Cells.ALL, routine.isJob() ? Taint.LOST_AT_ENTRY : Taint.GOOD);
            flow.enter(Effect.CLEAR, start);
            flow.enter(Effect.SET, start);
            return flow.settle();
        }
        flow.enter(Effect.CLEAR, Holdings.AT_ENTRY);
        boolean grew = flow.settle();
        if (once && (clear.inputsOf(Cells.ALL) & Cells.C) == 0) {
            // The routine neither reads nor returns its caller's C, so one summary serves both
            // lanes.
            routine.effects[Effect.SET] = clear;
            return grew;
        }
        flow = new RegisterFlow(routine, routine.effects[Effect.SET], losses);
        flow.enter(Effect.SET, Holdings.AT_ENTRY);
        return flow.settle() || grew;
    }
}
