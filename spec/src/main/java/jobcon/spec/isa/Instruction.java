package jobcon.spec.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One instruction, with its operands in source order. An operation that is not sized has the size {@code BYTE}, and
 * values are truncated to their operand's size, so equivalent instructions are equal.
 */
public record Instruction(Operation operation, OperandSize size, List<Operand> operands) {
    /** The longest encoding: {@code load} with four three-byte operands. */
    public static final int MAX_LENGTH = 13;

    public Instruction {
        List<OperandRole> roles = operation.roles();
        if (operands.size() != roles.size()) {
            throw new IllegalArgumentException(operation.syntax() + " given " + operands);
        }
        size = operation.sized() ? size : OperandSize.BYTE;
        operands = List.copyOf(operands);
        for (int i = 0; i < operands.size(); i++) {
            int mask = roles.get(i).size(size).mask();
            if (operands.get(i) instanceof Operand.Value value && value.value() != (value.value() & mask)) {
                List<Operand> cut = new ArrayList<>(operands);
                cut.set(i, new Operand.Value(value.value() & mask));
                operands = List.copyOf(cut);
            }
        }
    }

    public static Instruction of(Operation operation, OperandSize size, Operand... operands) {
        return new Instruction(operation, size, List.of(operands));
    }

    public OperandSize operandSize(int index) {
        return operation.roles().get(index).size(size);
    }

    /** The reason why an operand is illegal in its position, or empty if it is legal. */
    public Optional<String> problem(int index) {
        return Optional.ofNullable(OperandRules.problem(this, index));
    }

    public boolean legal() {
        for (int i = 0; i < operands.size(); i++) {
            if (OperandRules.problem(this, i) != null) {
                return false;
            }
        }
        return true;
    }

    /** The cycle count when encoded in {@code length} bytes, without {@link Operation#cyclesPerByte()}. */
    public int cycles(int length) {
        int cycles = length + operation.extraCycles();
        for (int i = 0; i < operands.size(); i++) {
            OperandRole role = operation.roles().get(i);
            if (operands.get(i).inMemory()) {
                cycles += operandSize(i).bytes() * ((role.reads() ? 1 : 0) + (role.writes() ? 1 : 0));
            }
        }
        return operation == Operation.PUSH || operation == Operation.POP ? cycles + size.bytes() : cycles;
    }
}
