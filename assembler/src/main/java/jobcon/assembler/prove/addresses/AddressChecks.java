package jobcon.assembler.prove.addresses;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.ProofDiagnostics;

/** Runs the bounds, address, job-pointer and bad-kind checks over the value analysis, and reports each mistake once. */
public final class AddressChecks {
    private final Map<List<Object>, CandidateDiagnostic> found = new LinkedHashMap<>();

    private static final class BothChecks implements ValueAnalysis.Check {
        private final ValueAnalysis.Check first;
        private final ValueAnalysis.Check second;
        private final boolean[] applies;

        BothChecks(ControlFlowGraph code, ValueAnalysis.Check first, ValueAnalysis.Check second) {
            this.first = first;
            this.second = second;
            applies = new boolean[code.instructions.size()];
            for (CfgInstruction step : code.instructions) {
                applies[step.id] = first.appliesTo(step) || second.appliesTo(step);
            }
        }

        @Override
        public boolean appliesTo(CfgInstruction step) {
            return applies[step.id];
        }

        @Override
        public void at(CfgInstruction step, AbstractState state, Consumer<CandidateDiagnostic> out) {
            first.at(step, state, out);
            second.at(step, state, out);
        }
    }

    private AddressChecks() {}

    public static void run(ControlFlowGraph code, CallGraph graph, ProofDiagnostics findings) {
        AddressChecks proof = new AddressChecks();
        OperandEvaluator operands = new OperandEvaluator(code);
        JobPointerCheck jobPointers = new JobPointerCheck(code.program, graph, operands);
        MemoryAccessCheck accesses = new MemoryAccessCheck(code.program, operands, jobPointers);
        JobKindCheck kindProof = new JobKindCheck(code, operands);
        ValueAnalysis.Check both = new BothChecks(code, accesses, kindProof);
        new ValueAnalysis(code, graph, operands, both, candidate -> {
                    if (candidate.change == null) {
                        proof.keep(candidate);
                    } else {
                        kindProof.defer(candidate);
                    }
                })
                .run();
        kindProof.judge(proof::keep);
        new MissingBracketsCheck(code, operands).run(proof::keep);
        for (CandidateDiagnostic candidate : proof.found.values()) {
            candidate.report(Objects.requireNonNull(candidate.site()), findings);
        }
    }

    /** Keeps one diagnostic per location and code: the first error, or else the first warning. */
    private void keep(CandidateDiagnostic candidate) {
        SourceSite site = candidate.site();
        if (site != null) {
            List<Object> key = List.of(site.location(), candidate.route.get(0).block, candidate.proof);
            found.merge(key, candidate, (first, later) -> later.certain && !first.certain ? later : first);
        }
    }
}
