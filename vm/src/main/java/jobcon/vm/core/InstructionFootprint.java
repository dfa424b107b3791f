package jobcon.vm.core;

import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;

/**
 * The number of bytes in each memory access of an instruction in an {@link InstructionTrace}, which has the addresses.
 * An access that the instruction does not make has 0 bytes. The components are in the order of the accesses.
 */
public record InstructionFootprint(int popped, int secondRead, int firstRead, int firstWritten, int pushed) {
    public static InstructionFootprint of(Instruction instruction) {
        int size = instruction.size().bytes();
        int popped = switch (instruction.operation()) {
            case POP -> size;
            case RET -> OperandSize.WORD.bytes();
            default -> 0;
        };
        int pushed = switch (instruction.operation()) {
            case PUSH -> size;
            case CALL, CALL_INDIRECT, CALL_TABLE -> OperandSize.WORD.bytes();
            default -> 0;
        };
        return new InstructionFootprint(
                popped,
                bytes(instruction, 1, false),
                bytes(instruction, 0, false),
                bytes(instruction, 0, true),
                pushed);
    }

    public boolean isEmpty() {
        return popped + secondRead + firstRead + firstWritten + pushed == 0;
    }

    private static int bytes(Instruction instruction, int index, boolean written) {
        if (index >= instruction.operands().size()
                || !instruction.operands().get(index).inMemory()) {
            return 0;
        }
        OperandRole role = instruction.operation().roles().get(index);
        return (written ? role.writes() : role.reads())
                ? instruction.operandSize(index).bytes()
                : 0;
    }
}
