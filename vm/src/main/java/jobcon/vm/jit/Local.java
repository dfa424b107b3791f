package jobcon.vm.jit;

import java.util.Locale;
import jobcon.spec.isa.Register;

/** The local variables of a generated method, in the order of their slots. Those from {@link #BUDGET} on are ints. */
enum Local {
    THIS,
    PORT,
    BUDGET,
    D,
    X,
    Y,
    SP,
    NZ,
    V,
    C,
    PC,
    INSTRUCTIONS,
    FIRST_ADDRESS,
    SECOND_ADDRESS,
    FIRST_VALUE,
    SECOND_VALUE,
    RESULT;

    /** The local that holds a register; a and b are the halves of d. */
    static Local of(Register register) {
        return switch (register) {
            case A, B, D -> D;
            case X -> X;
            case Y -> Y;
            case SP -> SP;
            case F -> throw new IllegalArgumentException("f is not translated");
        };
    }

    static Local address(int operand) {
        return operand == 0 ? FIRST_ADDRESS : SECOND_ADDRESS;
    }

    static Local value(int operand) {
        return operand == 0 ? FIRST_VALUE : SECOND_VALUE;
    }

    /** The name of the port's field for a register or a flag. */
    String field() {
        return name().toLowerCase(Locale.ROOT);
    }
}
