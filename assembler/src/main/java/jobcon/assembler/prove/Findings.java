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

/** What the proofs object to, less what {@code .allow} waives. */
final class Findings {
    private final List<Problem> problems = new ArrayList<>();

    /** Starts a finding that is waived if any of the blocks allows it. The caller adds its notes and help. */
    Problem add(Proof proof, Site site, String message, Stream<Symbol.BlockName> blocks) {
        Problem problem = new Problem(proof.code(), site, message);
        if (blocks.noneMatch(block -> block.allowed.contains(proof))) {
            problems.add(problem);
        }
        return problem;
    }

    Problem add(Proof proof, Step step, String message) {
        return add(proof, step.site(), message, Stream.of(step.block));
    }

    void report(Problems out, Set<String> allowed) {
        for (Problem problem : problems) {
            boolean warns = problem.code().equals(Proof.UNPROVED.code());
            if (warns != allowed.contains(problem.code())) {
                out.warning(problem);
            } else if (!warns) {
                out.error(problem);
            }
        }
    }
}
