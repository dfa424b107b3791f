package jobcon.vm.core;

import java.util.Optional;
import java.util.function.IntFunction;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;

/** Recognises the loops that do nothing until an interrupt or the next frame changes memory. */
public final class WaitLoops {
    private WaitLoops() {}

    /**
     * The first instruction of the wait loop that an instruction closes, if it closes one. Such a loop is a jump to itself,
     * or a test or compare and a branch back to it. A loop that steps a pointer is a search, and does not count.
     */
    public static Optional<DecodedInstruction> startOf(
            DecodedInstruction last, IntFunction<Optional<DecodedInstruction>> code) {
        Instruction jump = last.instruction();
        if (jump.operation() != Operation.JMP && jump.operation().group() != Operation.Group.BRANCH) {
            return Optional.empty();
        }
        int target = ((Operand.Value) jump.operands().get(0)).value();
        if (target == last.address()) {
            return Optional.of(last);
        }
        DecodedInstruction first = target < last.address() ? code.apply(target).orElse(null) : null;
        return first != null && first.end() == last.address() && onlyLooks(first.instruction())
                ? Optional.of(first)
                : Optional.empty();
    }

    /** Whether an instruction is part of a wait loop. */
    public static boolean includes(DecodedInstruction instruction, IntFunction<Optional<DecodedInstruction>> code) {
        if (!onlyLooks(instruction.instruction())) {
            return startOf(instruction, code).isPresent();
        }
        DecodedInstruction next = code.apply(instruction.end() & 0xFFFF).orElse(null);
        DecodedInstruction start = next == null ? null : startOf(next, code).orElse(null);
        return start != null && start.address() == instruction.address();
    }

    private static boolean onlyLooks(Instruction instruction) {
        for (Operand operand : instruction.operands()) {
            if (operand instanceof Operand.PostIncrement || operand instanceof Operand.PreDecrement) {
                return false;
            }
        }
        return switch (instruction.operation()) {
            case TEST, TEST_BITS, CMP -> true;
            default -> false;
        };
    }
}
