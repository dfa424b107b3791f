package jobcon.assembler.prove.yields;

import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import org.jspecify.annotations.Nullable;

/** Reports instructions that are illegal where they are reached, such as {@code wait} in a job or {@code yield} in main. */
public final class IllegalInstructionCheck {
    private IllegalInstructionCheck() {}

    /** @param blamed the instructions that have already been reported */
    public static void run(CallGraph graph, ProofDiagnostics findings, Set<CfgInstruction> blamed) {
        for (Routine root : graph.roots()) {
            InstructionTrait illegal = root.isJob() ? InstructionTrait.ILLEGAL_IN_TURN : InstructionTrait.NEEDS_TURN;
            if (!root.has(illegal)) {
                continue;
            }
            List<RoutineNode> route = root.callChainTo(illegal);
            CfgInstruction step = route.get(route.size() - 1).step;
            if (blamed.add(step)) {
                String what = step.has(InstructionTrait.WRITES_SP) ? "writing sp" : step.operation.mnemonic();
                String message = what + " is a fault " + (root.isJob() ? "in a job" : "outside a job") + ", and "
                        + root.name() + " can get here";
                ProofKind proof = step.has(InstructionTrait.WRITES_SP) ? ProofKind.STACK : ProofKind.NO_YIELD;
                CallChains.addNotes(findings.add(proof, step.site(), message, CallChains.blocks(route)), route, 0)
                        .help(help(step));
            }
        }
    }

    private static @Nullable String help(CfgInstruction step) {
        return switch (step.operation) {
            case WAIT, WAIT_TIMER -> "a job waits with yield or sleep";
            case YIELD, SLEEP -> "main waits with wait";
            case EI, DI -> "nothing interrupts a job anyway";
            default -> step.has(InstructionTrait.WRITES_SP) ? "use push and pop" : null;
        };
    }
}
