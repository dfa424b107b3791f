package jobcon.samples;

import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** The ways to write an argument. */
enum ArgumentForm {
    CONSTANT(Mode.CONSTANT, null, null),
    LATER_CONSTANT(Mode.LATER_CONSTANT, null, null),
    A(Mode.REGISTER, Register.A, Size.BYTE),
    B(Mode.REGISTER, Register.B, Size.BYTE),
    D(Mode.REGISTER, Register.D, Size.WORD),
    X(Mode.REGISTER, Register.X, Size.WORD),
    Y(Mode.REGISTER, Register.Y, Size.WORD),
    BYTE_VARIABLE(Mode.VARIABLE, null, Size.BYTE),
    WORD_VARIABLE(Mode.VARIABLE, null, Size.WORD),
    LATER_BYTE(Mode.LATER_VARIABLE, null, Size.BYTE),
    LATER_WORD(Mode.LATER_VARIABLE, null, Size.WORD),
    BYTE_FIELD(Mode.FIELD, null, Size.BYTE),
    WORD_FIELD(Mode.FIELD, null, Size.WORD),
    BYTE_THROUGH_A(Mode.INDEXED, Register.A, Size.BYTE),
    WORD_THROUGH_B(Mode.INDEXED, Register.B, Size.WORD),
    BYTE_THROUGH_D(Mode.INDEXED, Register.D, Size.BYTE),
    WORD_THROUGH_X(Mode.INDEXED, Register.X, Size.WORD),
    BYTE_THROUGH_Y(Mode.INDEXED, Register.Y, Size.BYTE),
    AT_X(Mode.POINTED_AT, Register.X, null),
    AT_Y(Mode.POINTED_AT, Register.Y, null),
    ON_STACK(Mode.STACK, Register.SP, null),
    X_UP(Mode.STEP_UP, Register.X, null),
    X_DOWN(Mode.STEP_DOWN, Register.X, null),
    Y_UP(Mode.STEP_UP, Register.Y, null),
    Y_DOWN(Mode.STEP_DOWN, Register.Y, null);

    enum Mode {
        CONSTANT,
        LATER_CONSTANT,
        REGISTER,
        VARIABLE,
        LATER_VARIABLE,
        FIELD,
        INDEXED,
        POINTED_AT,
        STACK,
        STEP_UP,
        STEP_DOWN
    }

    final Mode mode;
    /** The register that it reads. */
    final @Nullable Register register;
    /** The size that it declares. */
    final @Nullable Size size;

    ArgumentForm(Mode mode, @Nullable Register register, @Nullable Size size) {
        this.mode = mode;
        this.register = register;
        this.size = size;
    }

    boolean isConstant() {
        return mode == Mode.CONSTANT || mode == Mode.LATER_CONSTANT;
    }

    /** Whether it is tried against the other arguments' forms. Those left out clash just as one of these does. */
    boolean isCombined() {
        return register != null && this != AT_Y && this != X_DOWN && this != Y_UP;
    }
}
