package jobcon.assembler.prove.cfg;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.RegisterSet;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/** Bit masks of register cells, the unit that the proofs track: one cell for each register byte and each flag. */
public final class RegisterCells {
    public static final int COUNT = 10;
    public static final int ALL = (1 << COUNT) - 1;

    public static final int A = 0b01;
    public static final int B = 0b10;
    public static final int X = 0b11 << 2;
    public static final int Y = 0b11 << 4;

    /** The cells of the flags start here, in the order of {@link CpuFlag}. */
    public static final int FIRST_FLAG = 6;

    public static final int FLAGS = 0b1111 << FIRST_FLAG;
    public static final int C = of(CpuFlag.C);

    /** A cache of {@link #describe}. Threads may race to fill it, which is safe because the sets are immutable. */
    private static final @Nullable RegisterSet[] DESCRIBED = new RegisterSet[ALL + 1];

    private RegisterCells() {}

    /** A word register's high byte comes first. {@code sp} has no cell. */
    public static int of(Register register) {
        return switch (register) {
            case A -> A;
            case B -> B;
            case D -> A | B;
            case X -> X;
            case Y -> Y;
            case SP -> 0;
            case F -> FLAGS;
        };
    }

    public static int of(CpuFlag flag) {
        return 1 << (FIRST_FLAG + flag.ordinal());
    }

    static int of(Set<CpuFlag> flags) {
        int cells = 0;
        for (CpuFlag flag : flags) {
            cells |= of(flag);
        }
        return cells;
    }

    /** The bits of {@code f} that hold the flags among some cells. {@link CpuFlag} lists them from the highest down. */
    public static int flagBits(int cells) {
        return Integer.reverse(cells & FLAGS) >>> (Integer.SIZE - COUNT);
    }

    /** The registers that an operand's address is computed from. */
    public static int addressing(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            Register index = memory.index();
            int base = memory.base() == Operand.Base.X ? X : memory.base() == Operand.Base.Y ? Y : 0;
            return base | (index == null ? 0 : of(index));
        }
        return stepped(operand);
    }

    public static int stepped(Operand operand) {
        Register pointer = operand instanceof Operand.Memory ? null : pointerOf(operand);
        return pointer == null ? 0 : of(pointer);
    }

    /** The pointer register of an operand; {@code d} counts if there is no other base. */
    public static @Nullable Register pointerOf(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            return switch (memory.base()) {
                case X -> Register.X;
                case Y -> Register.Y;
                case ABSOLUTE -> memory.index() == Register.D ? Register.D : null;
                default -> null;
            };
        } else if (operand instanceof Operand.PostIncrement stepping) {
            return stepping.register();
        }
        return operand instanceof Operand.PreDecrement stepping ? stepping.register() : null;
    }

    public static RegisterSet describe(int cells) {
        RegisterSet described = DESCRIBED[cells & ALL];
        if (described == null) {
            described = toSet(cells);
            DESCRIBED[cells & ALL] = described;
        }
        return described;
    }

    private static RegisterSet toSet(int cells) {
        Set<Register> registers = EnumSet.noneOf(Register.class);
        for (Register register : List.of(Register.A, Register.B, Register.X, Register.Y)) {
            if ((cells & of(register)) != 0) {
                registers.add(register);
            }
        }
        Set<CpuFlag> flags = EnumSet.allOf(CpuFlag.class);
        flags.removeIf(flag -> (cells & of(flag)) == 0);
        return new RegisterSet(registers, flags);
    }
}
