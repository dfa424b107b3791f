package jobcon.assembler.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;

/** Collects the proofs' diagnostics, except those that {@code .allow} waives. */
final class Findings {
    private record Finding(Problem problem, boolean isWarning) {}

    private final List<Finding> findings = new ArrayList<>();

    /**
     * Starts an error, which is waived if any of the blocks allows the proof. The caller adds its notes and help. An
     * {@link Proof#UNPROVED} finding is always a warning.
     */
    Problem add(Proof proof, Site site, String message, Stream<Symbol.BlockName> blocks) {
        return start(proof, site, message, blocks, proof == Proof.UNPROVED);
    }

    Problem add(Proof proof, Step step, String message) {
        return add(proof, step.site(), message, Stream.of(step.block));
    }

    /** Starts a warning, for what is suspicious but not certain to go wrong. It is waived as an error is. */
    Problem warn(Proof proof, Site site, String message, Stream<Symbol.BlockName> blocks) {
        return start(proof, site, message, blocks, true);
    }

    Problem warn(Proof proof, Step step, String message) {
        return warn(proof, step.site(), message, Stream.of(step.block));
    }

    private Problem start(Proof proof, Site site, String message, Stream<Symbol.BlockName> blocks, boolean isWarning) {
        Problem problem = new Problem(proof.code(), site, message);
        if (blocks.noneMatch(block -> block.allowed.contains(proof))) {
            findings.add(new Finding(problem, isWarning));
        }
        return problem;
    }

    /** @param allowed the codes whose errors become warnings, and whose warnings are dropped */
    void report(Problems out, Set<String> allowed) {
        for (Finding finding : findings) {
            boolean isAllowed = allowed.contains(finding.problem().code());
            if (!finding.isWarning() && !isAllowed) {
                out.error(finding.problem());
            } else if (!finding.isWarning() || !isAllowed) {
                out.warning(finding.problem());
            }
        }
    }
}
