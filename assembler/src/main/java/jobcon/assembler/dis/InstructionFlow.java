package jobcon.assembler.dis;

import java.util.OptionalInt;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import org.jspecify.annotations.Nullable;

/** The control flow of one instruction: whether it falls through, and where it jumps. */
final class InstructionFlow {
    private InstructionFlow() {}

    static boolean fallsThrough(Instruction instruction) {
        return switch (instruction.operation()) {
            case JMP, JMP_INDIRECT, JMP_TABLE, RET, RETI, EXIT, BECOME -> false;
            default -> true;
        };
    }

    static OptionalInt target(Instruction instruction) {
        int index = instruction.operation().roles().indexOf(OperandRole.TARGET);
        return index >= 0 && instruction.operands().get(index) instanceof Operand.Value value
                ? OptionalInt.of(value.value())
                : OptionalInt.empty();
    }

    static Operand.@Nullable Table table(Instruction instruction) {
        return !instruction.operands().isEmpty() && instruction.operands().get(0) instanceof Operand.Table table
                ? table
                : null;
    }
}
