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
import org.jspecify.annotations.Nullable;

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

    /** Returns what the next build may pass as {@code previous}. */
    public static AddressCache run(
            ControlFlowGraph code, CallGraph graph, ProofDiagnostics findings, @Nullable AddressCache previous) {
        AddressChecks proof = new AddressChecks();
        OperandEvaluator operands = new OperandEvaluator(code, previous == null ? null : previous.references);
        JobPointerCheck jobPointers = new JobPointerCheck(code.program, graph, operands);
        MemoryAccessCheck accesses = new MemoryAccessCheck(code.program, operands, jobPointers);
        JobKindCheck kindProof = new JobKindCheck(code, operands);
        AddressCache cache = new AddressCache(operands.references, operands.kinds.traits());
        Consumer<CandidateDiagnostic> out = candidate -> {
            if (candidate.change == null) {
                proof.keep(candidate);
            } else {
                kindProof.defer(candidate);
            }
        };
        ValueAnalysis analysis = new ValueAnalysis(
                code, graph, operands, jobPointers, new BothChecks(code, accesses, kindProof), out, cache);
        boolean reuses = previous != null && analysis.reuse(previous);
        analysis.run();
        if (analysis.isExhausted()) {
            if (reuses) {
                return run(code, graph, findings, null);
            }
            cache.routines.clear();
        }
        kindProof.judge(proof::keep);
        new MissingBracketsCheck(code, operands).run(proof::keep);
        for (CandidateDiagnostic candidate : proof.found.values()) {
            candidate.report(Objects.requireNonNull(candidate.site()), findings);
        }
        return cache;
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
