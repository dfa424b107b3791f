package jobcon.assembler.prove;

import java.util.Set;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.model.Problems;

/** Runs every proof on a program, and holds the diagnostics and facts. */
public final class Prover {
    private final Findings findings = new Findings();
    private final Facts facts;

    public Prover(LaidOut program) {
        Code code = new Code(program);
        CallGraph graph = new Tracer(code, findings).trace();
        new StackProof(graph, findings).run();
        new RegisterProof(graph, findings).run();
        new StackOperands(findings).run(graph);
        Set<Step> looping = new YieldProof(code, graph, findings).run();
        Misplaced.run(graph, findings, looping);
        new WorkAreaProof(program, code, graph, findings).run();
        AddressProof.run(program, code, graph, findings);
        facts = new Facts(code, graph);
    }

    /** @param allowed the codes whose errors are only warnings */
    public void report(Problems problems, Set<String> allowed) {
        findings.report(problems, allowed);
    }

    public Facts facts() {
        return facts;
    }
}
