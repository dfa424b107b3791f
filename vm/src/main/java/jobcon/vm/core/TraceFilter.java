package jobcon.vm.core;

import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;

/** When an instruction is listed in a trace of {@linkplain InstructionTrace.Detail#VALUES values}. */
public enum TraceFilter {
    ALWAYS,
    /**
     * A call, {@code enter} or {@code ret}: only if sp is outside the stacks of the jobs and the system, or was for the
     * instruction listed before, whose effect on sp must be seen.
     */
    OFF_OWN_STACKS,
    /** It neither copies a value nor has an operand that may be a variable. */
    NEVER;

    static TraceFilter of(Instruction instruction) {
        if (instruction.operation().group() == Operation.Group.MOVE) {
            return ALWAYS;
        }
        for (Operand operand : instruction.operands()) {
            if (mayBeVariable(operand)) {
                return ALWAYS;
            }
        }
        return switch (instruction.operation()) {
            case CALL, CALL_INDIRECT, CALL_TABLE, ENTER, RET -> OFF_OWN_STACKS;
            default -> NEVER;
        };
    }

    private static boolean mayBeVariable(Operand operand) {
        return operand instanceof Operand.Memory memory && memory.index() == null
                ? memory.base() != Operand.Base.ABSOLUTE || memory.offset() < MemoryMap.IO
                : operand.inMemory();
    }
}
