package jobcon.assembler.prove.cfg;

import java.util.List;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;

/** The bytes of an instruction's register operands that cannot affect its result, such as {@code a} in {@code and d, $00FF}. These bytes may safely be lost.
 * @param cells those bytes, as {@link RegisterCells}
 * @param intoCarry the ignored byte from which a shift moves a bit into C, if any */
record IgnoredOperandBytes(int cells, int intoCarry) {
    private static final IgnoredOperandBytes NONE = new IgnoredOperandBytes(0, 0);
    private static final int FULL = OperandSize.BYTE.mask();

    static IgnoredOperandBytes of(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        if (operands.size() != 2 || !(operands.get(0) instanceof Operand.Reg reg)) {
            return NONE;
        }
        int whole = RegisterCells.of(reg.register());
        if (!(operands.get(1) instanceof Operand.Value constant)) {
            // A register combined with itself gives a result independent of its value.
            return switch (instruction.operation()) {
                case XOR, SUB, SBC, CMP ->
                    operands.get(1) instanceof Operand.Reg other && other.register() == reg.register()
                            ? new IgnoredOperandBytes(whole, 0)
                            : NONE;
                default -> NONE;
            };
        }
        int low = Integer.highestOneBit(whole);
        int high = whole & ~low;
        int n = constant.value();
        return switch (instruction.operation()) {
            case AND, TEST_BITS -> bytes((n & FULL) == 0 ? low : 0, n >> Byte.SIZE == 0 ? high : 0);
            case OR -> bytes((n & FULL) == FULL ? low : 0, n >> Byte.SIZE == FULL ? high : 0);
            case MUL -> bytes(n == 0 ? low : 0, (n & FULL) == 0 ? high : 0);
            case MULQ -> n == 0 ? bytes(low, high) : NONE;
            case DIV -> bytes(n != 0 && (n & FULL) == 0 ? low : 0, 0);
            case MOD -> bytes(n == 1 ? low : 0, n != 0 && (FULL + 1) % n == 0 ? high : 0);
            case SHL -> high == 0 ? shifted(n, low, 0) : shifted(n, high, low);
            case SHR -> shifted(n, low, high);
            case SAR -> high == 0 ? NONE : shifted(Math.min(n, Byte.SIZE + 1), low, 0);
            default -> NONE;
        };
    }

    private static IgnoredOperandBytes bytes(int low, int high) {
        return new IgnoredOperandBytes(low | high, 0);
    }

    /** Takes the bytes in the order in which they are shifted out. */
    private static IgnoredOperandBytes shifted(int count, int first, int second) {
        if (count < Byte.SIZE) {
            return NONE;
        }
        return count < Short.SIZE
                ? new IgnoredOperandBytes(first, count == Byte.SIZE ? first : 0)
                : new IgnoredOperandBytes(first | second, count == Short.SIZE ? second : 0);
    }
}
