package jobcon.vm.core;

import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;

/** An instruction with everything that the {@link InstructionExecutor} asks of it worked out in advance. */
final class PreparedInstruction {
    final Operation operation;
    final OperandSize size;
    final PreparedOperand[] operands;
    /** The address of the next instruction. */
    final int next;

    final int cycles;
    final int cyclesPerByte;
    final int tableEntries;
    final boolean needsTurn;
    final boolean illegalInTurn;

    PreparedInstruction(DecodedInstruction decoded) {
        Instruction instruction = decoded.instruction();
        operation = instruction.operation();
        size = instruction.size();
        operands = new PreparedOperand[instruction.operands().size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = new PreparedOperand(instruction, i);
        }
        next = decoded.end() & 0xFFFF;
        cycles = decoded.cycles();
        cyclesPerByte = operation.cyclesPerByte();
        tableEntries = operands.length > 0 && instruction.operands().get(0) instanceof Operand.Table table
                ? table.entries()
                : 0;
        needsTurn = operation.needsTurn();
        illegalInTurn = operation.illegalInTurn();
    }
}
