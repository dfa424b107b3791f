package jobcon.assembler.prove;

import jobcon.assembler.prove.addresses.AddressCache;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import org.jspecify.annotations.Nullable;

/**
 * Carries the proofs' work over to the next build. Invariant: the diagnostics and facts are the same with this cache as
 * with a new one. Only work that found nothing to report is reused.
 */
final class ProofCache {
    record Contents(ControlFlowGraph code, CallGraph graph, AddressCache addresses) {}

    private @Nullable Contents contents;

    /** Empties the cache, because a build changes what it takes over, and may be cancelled halfway. */
    @Nullable
    Contents take() {
        Contents taken = contents;
        contents = null;
        return taken;
    }

    void put(Contents latest) {
        contents = latest;
    }
}
