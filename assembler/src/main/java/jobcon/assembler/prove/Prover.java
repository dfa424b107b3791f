package jobcon.assembler.prove;

import java.util.HashSet;
import java.util.Set;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.model.Problems;

/** Runs every proof on one program, and keeps what they found. */
public final class Prover {
    private final Findings findings = new Findings();
    private final Facts facts;

    public Prover(LaidOut program) {
        this(program, Set.of());
    }

    Prover(LaidOut program, Set<Weakening> weakenings) {
        Code code = new Code(program, weakenings);
        CallGraph graph = new Tracer(code, findings).trace();
        new StackProof(graph, findings, weakenings).run();
        new RegisterProof(graph, findings, weakenings).run();
        new StackOperands(findings).run(graph);
        Set<Step> looping = new HashSet<>();
        if (!weakenings.contains(Weakening.ACCEPT_LOOP_WITHOUT_SWITCH)) {
            looping.addAll(new YieldProof(code, graph, findings).run());
        }
        Misplaced.run(graph, findings, looping);
        new WorkAreaProof(program, code, graph, findings).run(!weakenings.contains(Weakening.SKIP_WORK_AREA_BOUND));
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
