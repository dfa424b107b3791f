package jobcon.assembler.prove.registers;

import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.RegisterSummary;
import jobcon.assembler.prove.callgraph.RegisterTaint;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.TaintState;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.RegisterCells;

/** Proves that no register or flag is used while it is lost. */
public final class LostRegisterProof {
    private final LostRegisterUses losses = new LostRegisterUses();

    public void run(CallGraph graph, ProofDiagnostics findings) {
        graph.summariseBottomUp(this::summarise);
        for (Routine routine : graph.routines) {
            if (!routine.kept) {
                routine.effectsChanged();
            }
        }
        losses.report(findings, graph);
    }

    private boolean summarise(Routine routine, boolean once) {
        if (routine.kept) {
            return false;
        }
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
