package jobcon.assembler.prove;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.facts.Registers;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;

/** Bit masks of register cells, the unit that the proofs track: one cell for each register byte and each flag. */
final class Cells {
    static final int COUNT = 10;
    static final int ALL = (1 << COUNT) - 1;

    static final int A = 0b01;
    static final int B = 0b10;
    static final int X = 0b11 << 2;
    static final int Y = 0b11 << 4;

    /** The cells of the flags start here, in the order of {@link Flag}. */
    static final int FIRST_FLAG = 6;

    static final int FLAGS = 0b1111 << FIRST_FLAG;
    static final int C = of(Flag.C);

    private Cells() {}

    /** A word register's high byte comes first. {@code sp} has no cell. */
    static int of(Register register) {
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

    static int of(Flag flag) {
        return 1 << (FIRST_FLAG + flag.ordinal());
    }

    static int of(Set<Flag> flags) {
        return flags.stream().mapToInt(Cells::of).sum();
    }

    /** The registers that an operand's address is computed from. */
    static int addressing(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            Register index = memory.index();
            int base = memory.base() == Operand.Base.X ? X : memory.base() == Operand.Base.Y ? Y : 0;
            return base | (index == null ? 0 : of(index));
        }
        return stepped(operand);
    }

    static int stepped(Operand operand) {
        if (operand instanceof Operand.PostIncrement step) {
            return of(step.register());
        }
        return operand instanceof Operand.PreDecrement step ? of(step.register()) : 0;
    }

    static Registers describe(int cells) {
        Set<Register> registers = EnumSet.noneOf(Register.class);
        for (Register register : List.of(Register.A, Register.B, Register.X, Register.Y)) {
            if ((cells & of(register)) != 0) {
                registers.add(register);
            }
        }
        Set<Flag> flags = EnumSet.allOf(Flag.class);
        flags.removeIf(flag -> (cells & of(flag)) == 0);
        return new Registers(registers, flags);
    }
}
