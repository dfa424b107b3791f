package jobcon.assembler.prove;

import java.util.Set;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.prove.addresses.AddressCache;
import jobcon.assembler.prove.addresses.AddressChecks;
import jobcon.assembler.prove.addresses.WorkAreaProof;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.CallGraphBuilder;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.registers.EachLoopCheck;
import jobcon.assembler.prove.registers.LostRegisterProof;
import jobcon.assembler.prove.stack.StackOperandCheck;
import jobcon.assembler.prove.stack.StackProof;
import jobcon.assembler.prove.yields.IllegalInstructionCheck;
import jobcon.assembler.prove.yields.YieldProof;

/** Runs every proof on a program, and holds the diagnostics and facts. */
public final class Prover {
    private final ProofDiagnostics findings = new ProofDiagnostics();
    private final ProofResults facts;

    public Prover(LaidOutProgram program) {
        ProofCache cache = program.expanded().caches().get(ProofCache.class, ProofCache::new);
        ProofCache.Contents previous = cache.take();
        ControlFlowGraph code = new ControlFlowGraph(program, previous == null ? null : previous.code());
        CallGraph graph = new CallGraphBuilder(code, findings, previous == null ? null : previous.graph()).trace();
        new StackProof(graph, findings).run();
        new LostRegisterProof().run(graph, findings);
        EachLoopCheck.run(graph, program.values().workBudget(), findings);
        new StackOperandCheck(findings).run(graph);
        Set<CfgInstruction> looping = new YieldProof(code, graph, findings).run();
        IllegalInstructionCheck.run(graph, findings, looping);
        new WorkAreaProof(code, graph, findings).run();
        AddressCache addresses =
                AddressChecks.run(code, graph, findings, previous == null ? null : previous.addresses());
        facts = new ProofResults(code, graph);
        cache.put(new ProofCache.Contents(code, graph, addresses));
    }

    /** @param allowed the codes whose errors are only warnings */
    public void report(ProblemCollector problems, Set<String> allowed) {
        findings.report(problems, allowed);
    }

    public ProofResults facts() {
        return facts;
    }
}
