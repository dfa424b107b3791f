package jobcon.assembler.prove;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.model.Site;

/** Runs the bounds, address, job-pointer and bad-kind checks over the value analysis, and reports each mistake once. */
final class AddressProof {
    private final Map<List<Object>, Suspicion> found = new LinkedHashMap<>();

    private AddressProof() {}

    static void run(LaidOut program, Code code, CallGraph graph, Findings findings) {
        AddressProof proof = new AddressProof();
        KindTable kinds = new KindTable(program);
        OperandValues operands = new OperandValues(program, code, kinds);
        AccessCheck accesses =
                new AccessCheck(program, operands, kinds, new JobPointerCheck(program, graph, operands, kinds));
        KindProof kindProof = new KindProof(program, code, operands, kinds);
        ValueFlow.Check both = (step, state, out) -> {
            accesses.at(step, state, out);
            kindProof.at(step, state, out);
        };
        new ValueFlow(code, graph, operands, kinds, both, suspicion -> {
                    if (suspicion.change == null) {
                        proof.keep(suspicion);
                    } else {
                        kindProof.defer(suspicion);
                    }
                })
                .run();
        kindProof.judge(proof::keep);
        new BareOffsets(code, operands).run(proof::keep);
        for (Suspicion suspicion : proof.found.values()) {
            suspicion.report(Objects.requireNonNull(suspicion.site()), findings);
        }
    }

    /** Keeps one diagnostic per location and code: the first error, or else the first warning. */
    private void keep(Suspicion suspicion) {
        Site site = suspicion.site();
        if (site != null) {
            List<Object> key = List.of(site.location(), suspicion.route.get(0).block, suspicion.proof);
            found.merge(key, suspicion, (first, later) -> later.certain && !first.certain ? later : first);
        }
    }
}
