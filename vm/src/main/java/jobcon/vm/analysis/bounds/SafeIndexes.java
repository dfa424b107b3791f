package jobcon.vm.analysis.bounds;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.debuginfo.BoundsCheck;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.vm.core.TrapGuard;

/** Finds the values of an instruction's registers with which it is sure to stay in bounds. Any others need the {@link AccessRules}. */
final class SafeIndexes {
    private static final TrapGuard NONE = new TrapGuard(List.of(), 0);

    private SafeIndexes() {}

    static TrapGuard of(Instruction instruction, List<BoundsCheck> checks) {
        if (checks.size() != 1
                || checks.get(0).scope() == BoundsCheck.Scope.WORK_AREA
                || AccessRules.isBlockMove(instruction.operation())) {
            return NONE;
        }
        BoundsCheck check = checks.get(0);
        Operand.Memory memory = (Operand.Memory) instruction.operands().get(check.operand());
        List<Register> added = new ArrayList<>();
        if (check.scope() == BoundsCheck.Scope.ADDRESS) {
            switch (memory.base()) {
                case ABSOLUTE -> {}
                case X -> added.add(Register.X);
                case Y -> added.add(Register.Y);
                case SP, ME, SPR -> {
                    return NONE;
                }
            }
        }
        if (memory.index() != null) {
            added.add(memory.index());
        }
        int distance = (memory.offset() - check.start()) & 0xFFFF;
        int length = instruction.operandSize(check.operand()).bytes();
        int end = check.stride() == 0 ? check.bytes() : Math.min(check.bytes(), check.stride());
        return new TrapGuard(added, end - length - distance + 1);
    }

    /** Whether the instruction can never leave its bounds, as with a byte index into an array of 256 bytes. */
    static boolean coverEveryValue(TrapGuard safe) {
        return safe.limit()
                > safe.registers().stream()
                        .mapToInt(register -> register.size().mask())
                        .sum();
    }
}
