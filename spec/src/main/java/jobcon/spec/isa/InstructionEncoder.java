package jobcon.spec.isa;

import java.io.ByteArrayOutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns a {@linkplain Instruction#legal() legal} instruction into bytes. */
public final class InstructionEncoder {
    /** Selects among several valid encodings. The length of the longest form does not depend on the operands' values. */
    public enum Form {
        SHORTEST,
        LONGEST
    }

    /** The candidate modes, shortest first, keyed by the operand with its number set to 0. */
    private static final Map<Operand, List<AddressingMode>> MODES = AddressingMode.ALL.stream()
            .sorted(Comparator.comparingInt(AddressingMode::extraBytes))
            .collect(Collectors.groupingBy(mode -> shape(mode.operand().apply(0))));

    private InstructionEncoder() {}

    public static byte[] encode(Instruction instruction, int address) {
        return encode(instruction, address, Form.SHORTEST);
    }

    public static byte[] encode(Instruction instruction, int address, Form form) {
        if (!instruction.legal()) {
            throw new IllegalArgumentException("illegal instruction: " + instruction);
        }
        Operation operation = instruction.operation();
        List<Operand> operands = instruction.operands();
        if (operation.hasShortForm() && form == Form.SHORTEST) {
            int distance = (short) (number(operands.get(0)) - (address + 2));
            if (distance == (byte) distance) {
                return new byte[] {(byte) operation.opcode(), (byte) distance};
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream(Instruction.MAX_LENGTH);
        out.write(operation.opcode() + (operation.hasShortForm() || instruction.size() == OperandSize.WORD ? 1 : 0));
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (operand instanceof Operand.Table table) {
                write(out, table.address(), 2);
                out.write(table.entries() - 1);
            } else if (operation.roles().get(i) == OperandRole.TARGET) {
                write(out, number(operand), 2);
            } else {
                writeOperand(out, operand, instruction.operandSize(i), form);
            }
        }
        return out.toByteArray();
    }

    private static void writeOperand(ByteArrayOutputStream out, Operand operand, OperandSize size, Form form) {
        int mask = operand instanceof Operand.Value ? size.mask() : 0xFFFF;
        List<AddressingMode> modes = MODES.getOrDefault(shape(operand), List.of());
        for (int i = 0; i < modes.size(); i++) {
            AddressingMode mode = modes.get(form == Form.SHORTEST ? i : modes.size() - 1 - i);
            int held = (number(operand) - mode.least()) & mask;
            if (held <= mode.greatest() - mode.least()) {
                out.write(mode.first() + (held >> 8 * mode.extraBytes()));
                write(out, held, mode.extraBytes());
                return;
            }
        }
        throw new IllegalArgumentException("no encoding for " + operand);
    }

    private static Operand shape(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            return new Operand.Memory(memory.base(), 0, memory.index());
        }
        return operand instanceof Operand.Value ? new Operand.Value(0) : operand;
    }

    private static int number(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            return memory.offset();
        }
        return operand instanceof Operand.Value value ? value.value() : 0;
    }

    private static void write(ByteArrayOutputStream out, int value, int bytes) {
        for (int i = 0; i < bytes; i++) {
            out.write(value >> 8 * i);
        }
    }
}
