package jobcon.spec.isa;

import java.util.Arrays;
import java.util.List;

/** Turns a {@linkplain Instruction#legal() legal} instruction into bytes. */
public final class InstructionEncoder {
    /** Selects among several valid encodings. The length of the longest form does not depend on the operands' values. */
    public enum Form {
        SHORTEST,
        LONGEST
    }

    private static final int SHORT_BRANCH = 2;
    private static final int LONG_BRANCH = 3;
    private static final int REGISTERS = Register.values().length;
    private static final int BASES = Operand.Base.values().length;
    private static final int SHAPES = BASES * (REGISTERS + 1) + 3 * REGISTERS + Operand.JobInfo.values().length + 1;

    /** The candidate modes of each {@link #shape}, shortest first. */
    private static final AddressingMode[][] MODES = modesByShape();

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
        if (operation.hasShortForm()) {
            int target = number(operands.get(0));
            if (branchLength(address, target, form) == SHORT_BRANCH) {
                return new byte[] {(byte) operation.opcode(), (byte) (target - (address + SHORT_BRANCH))};
            }
        }
        Output out = new Output();
        out.write(operation.opcode() + (operation.hasShortForm() || instruction.size() == OperandSize.WORD ? 1 : 0), 1);
        for (int i = 0; i < operands.size(); i++) {
            Operand operand = operands.get(i);
            if (operand instanceof Operand.Table table) {
                out.write(table.address(), 2);
                out.write(table.entries() - 1, 1);
            } else if (operation.roles().get(i) == OperandRole.TARGET) {
                out.write(number(operand), 2);
            } else {
                writeOperand(out, operand, instruction.operandSize(i), form);
            }
        }
        return Arrays.copyOf(out.bytes, out.length);
    }

    /** The length of an operation that {@linkplain Operation#hasShortForm has a short form}. */
    public static int branchLength(int address, int target, Form form) {
        int distance = (short) (target - (address + SHORT_BRANCH));
        return form == Form.SHORTEST && distance == (byte) distance ? SHORT_BRANCH : LONG_BRANCH;
    }

    private static void writeOperand(Output out, Operand operand, OperandSize size, Form form) {
        int mask = operand instanceof Operand.Value ? size.mask() : 0xFFFF;
        AddressingMode[] modes = MODES[shape(operand)];
        for (int i = 0; i < modes.length; i++) {
            AddressingMode mode = modes[form == Form.SHORTEST ? i : modes.length - 1 - i];
            int held = (number(operand) - mode.least()) & mask;
            if (held <= mode.greatest() - mode.least()) {
                out.write(mode.first() + (held >> 8 * mode.extraBytes()), 1);
                out.write(held, mode.extraBytes());
                return;
            }
        }
        throw new IllegalArgumentException("no encoding for " + operand);
    }

    private static AddressingMode[][] modesByShape() {
        AddressingMode[][] modes = new AddressingMode[SHAPES][0];
        for (int extraBytes = 0; extraBytes <= 2; extraBytes++) {
            for (AddressingMode mode : AddressingMode.ALL) {
                if (mode.extraBytes() == extraBytes) {
                    int shape = shape(mode.operand().apply(0));
                    modes[shape] = Arrays.copyOf(modes[shape], modes[shape].length + 1);
                    modes[shape][modes[shape].length - 1] = mode;
                }
            }
        }
        return modes;
    }

    /** A small index, which is the same for operands that differ only in their number. */
    private static int shape(Operand operand) {
        int afterMemory = BASES * (REGISTERS + 1);
        if (operand instanceof Operand.Memory memory) {
            Register index = memory.index();
            return BASES * (index == null ? REGISTERS : index.ordinal())
                    + memory.base().ordinal();
        } else if (operand instanceof Operand.Reg reg) {
            return afterMemory + reg.register().ordinal();
        } else if (operand instanceof Operand.PostIncrement step) {
            return afterMemory + REGISTERS + step.register().ordinal();
        } else if (operand instanceof Operand.PreDecrement step) {
            return afterMemory + 2 * REGISTERS + step.register().ordinal();
        } else if (operand instanceof Operand.JobInfo info) {
            return afterMemory + 3 * REGISTERS + info.ordinal();
        }
        return SHAPES - 1;
    }

    private static int number(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            return memory.offset();
        }
        return operand instanceof Operand.Value value ? value.value() : 0;
    }

    private static final class Output {
        final byte[] bytes = new byte[Instruction.MAX_LENGTH];
        int length;

        void write(int value, int count) {
            for (int i = 0; i < count; i++) {
                bytes[length++] = (byte) (value >> 8 * i);
            }
        }
    }
}
