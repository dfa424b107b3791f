package jobcon.vm.analysis.bounds;

import java.util.List;
import jobcon.spec.debuginfo.BoundsCheck;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/**
 * The values of an index register, from 0 up to but not including {@code limit}, with which an instruction is sure to
 * stay in bounds. Any other value needs the {@link AccessRules}.
 */
record SafeIndexes(Register register, int limit) {
    private static final SafeIndexes NONE = new SafeIndexes(Register.D, 0);

    static SafeIndexes of(Instruction instruction, List<BoundsCheck> checks) {
        if (checks.size() != 1 || AccessRules.isBlockMove(instruction.operation())) {
            return NONE;
        }
        BoundsCheck check = checks.get(0);
        Operand.Memory memory = (Operand.Memory) instruction.operands().get(check.operand());
        Register index = switch (check.scope()) {
            case ADDRESS -> onlyRegister(memory);
            case OFFSET -> memory.index();
            case WORK_AREA -> null;
        };
        if (index == null) {
            return NONE;
        }
        int distance = (memory.offset() - check.start()) & 0xFFFF;
        int length = instruction.operandSize(check.operand()).bytes();
        int end = check.stride() == 0 ? check.bytes() : Math.min(check.bytes(), check.stride());
        return new SafeIndexes(index, end - length - distance + 1);
    }

    /** The register that is added to an operand's constant, if there is just one: as in {@code [table+b]} or {@code [table+x]}. */
    private static @Nullable Register onlyRegister(Operand.Memory memory) {
        return switch (memory.base()) {
            case ABSOLUTE -> memory.index();
            case X -> memory.index() == null ? Register.X : null;
            case Y -> memory.index() == null ? Register.Y : null;
            case SP, ME, SPR -> null;
        };
    }

    /** Whether the instruction can never leave its bounds, as with a byte index into an array of 256 bytes. */
    boolean coversEveryValue() {
        return limit > register.size().mask();
    }
}
