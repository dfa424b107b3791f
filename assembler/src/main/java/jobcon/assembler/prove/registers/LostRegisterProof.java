package jobcon.assembler.prove.registers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.RegisterSummary;
import jobcon.assembler.prove.callgraph.RegisterTaint;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.TaintState;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;

/** Proves that no register or flag is used while it is lost. */
public final class LostRegisterProof {
    private final CallGraph graph;
    private final ProofDiagnostics findings;
    private final LostRegisterUses losses = new LostRegisterUses();

    public LostRegisterProof(CallGraph graph, ProofDiagnostics findings) {
        this.graph = graph;
        this.findings = findings;
    }

    public void run() {
        for (List<Routine> group : graph.components) {
            if (StronglyConnectedComponents.isCycle(group, routine -> routine.callees)) {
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
        RegisterSummary clear = routine.effects[RegisterSummary.CLEAR];
        LostRegisterAnalysis flow = new LostRegisterAnalysis(routine, clear, losses);
        if (routine.root) {
            TaintState start = TaintState.AT_ENTRY.with(
                    RegisterCells.ALL, routine.isJob() ? RegisterTaint.LOST_AT_ENTRY : RegisterTaint.VALID);
            flow.enter(RegisterSummary.CLEAR, start);
            flow.enter(RegisterSummary.SET, start);
            return flow.runToFixedPoint();
        }
        flow.enter(RegisterSummary.CLEAR, TaintState.AT_ENTRY);
        boolean grew = flow.runToFixedPoint();
        if (once && (clear.inputsOf(RegisterCells.ALL) & RegisterCells.C) == 0) {
            // The routine neither reads nor returns its caller's C, so one summary serves both lanes.
            routine.effects[RegisterSummary.SET] = clear;
            return grew;
        }
        flow = new LostRegisterAnalysis(routine, routine.effects[RegisterSummary.SET], losses);
        flow.enter(RegisterSummary.SET, TaintState.AT_ENTRY);
        return flow.runToFixedPoint() || grew;
    }
}
