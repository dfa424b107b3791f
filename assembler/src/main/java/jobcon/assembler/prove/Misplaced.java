package jobcon.assembler.prove;

import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.Proof;
import org.jspecify.annotations.Nullable;

/** Reports instructions that are illegal where they are reached, such as {@code wait} in a job or {@code yield} in main. */
final class Misplaced {
    private Misplaced() {}

    /** @param blamed the instructions that have already been reported */
    static void run(CallGraph graph, Findings findings, Set<Step> blamed) {
        for (Routine root : graph.roots()) {
            Trait illegal = root.isJob() ? Trait.ILLEGAL_IN_TURN : Trait.NEEDS_TURN;
            if (!root.has(illegal)) {
                continue;
            }
            List<Node> route = root.routeTo(illegal);
            Step step = route.get(route.size() - 1).step;
            if (blamed.add(step)) {
                String what = step.has(Trait.WRITES_SP) ? "writing sp" : step.operation.mnemonic();
                String message = what + " is a fault " + (root.isJob() ? "in a job" : "outside a job") + ", and "
                        + root.name() + " can get here";
                Proof proof = step.has(Trait.WRITES_SP) ? Proof.STACK : Proof.NO_YIELD;
                Routes.explain(findings.add(proof, step.site(), message, Routes.blocks(route)), route, 0)
                        .help(help(step));
            }
        }
    }

    private static @Nullable String help(Step step) {
        return switch (step.operation) {
            case WAIT, WAIT_TIMER -> "a job waits with yield or sleep";
            case YIELD, SLEEP -> "main waits with wait";
            case EI, DI -> "nothing interrupts a job anyway";
            default -> step.has(Trait.WRITES_SP) ? "use push and pop" : null;
        };
    }
}
