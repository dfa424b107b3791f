package jobcon.assembler.prove.cfg;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where an instruction led in the previous build. */
final class InstructionLinks {
    private final CfgInstruction step;
    private final @Nullable CfgInstruction next;
    private final List<CfgInstruction> targets;
    private final List<CfgInstruction> likelyTargets;
    private final boolean hasUnknownTargets;
    private final boolean alwaysBranches;
    private final boolean faulty;
    private final int traits;

    InstructionLinks(CfgInstruction step) {
        this.step = step;
        next = step.next;
        targets = step.targets;
        likelyTargets = step.likelyTargets;
        hasUnknownTargets = step.hasUnknownTargets;
        alwaysBranches = step.alwaysBranches;
        faulty = isFaulty(step);
        traits = step.traits;
    }

    /** Sets {@link CfgInstruction#linksChanged}, once the instruction is linked again. */
    void compare() {
        step.linksChanged = faulty
                || isFaulty(step)
                || !Objects.equals(next, step.next)
                || !same(targets, step.targets)
                || !same(likelyTargets, step.likelyTargets)
                || hasUnknownTargets != step.hasUnknownTargets
                || alwaysBranches != step.alwaysBranches
                || traits != step.traits;
    }

    private static boolean same(List<CfgInstruction> one, List<CfgInstruction> other) {
        int size = one.size();
        return size == other.size() && (size == 0 || (size == 1 ? one.get(0).equals(other.get(0)) : one.equals(other)));
    }

    private static boolean isFaulty(CfgInstruction step) {
        return step.invalidTarget != null || step.omittedTarget != null;
    }
}
