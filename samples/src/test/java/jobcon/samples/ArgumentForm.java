package jobcon.samples;

import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/** The ways to write an argument. */
enum ArgumentForm {
    CONSTANT(Mode.CONSTANT, null, null),
    LATER_CONSTANT(Mode.LATER_CONSTANT, null, null),
    A(Mode.REGISTER, Register.A, OperandSize.BYTE),
    B(Mode.REGISTER, Register.B, OperandSize.BYTE),
    D(Mode.REGISTER, Register.D, OperandSize.WORD),
    X(Mode.REGISTER, Register.X, OperandSize.WORD),
    Y(Mode.REGISTER, Register.Y, OperandSize.WORD),
    BYTE_VARIABLE(Mode.VARIABLE, null, OperandSize.BYTE),
    WORD_VARIABLE(Mode.VARIABLE, null, OperandSize.WORD),
    LATER_BYTE(Mode.LATER_VARIABLE, null, OperandSize.BYTE),
    LATER_WORD(Mode.LATER_VARIABLE, null, OperandSize.WORD),
    BYTE_FIELD(Mode.FIELD, null, OperandSize.BYTE),
    WORD_FIELD(Mode.FIELD, null, OperandSize.WORD),
    BYTE_THROUGH_A(Mode.INDEXED, Register.A, OperandSize.BYTE),
    WORD_THROUGH_B(Mode.INDEXED, Register.B, OperandSize.WORD),
    BYTE_THROUGH_D(Mode.INDEXED, Register.D, OperandSize.BYTE),
    WORD_THROUGH_X(Mode.INDEXED, Register.X, OperandSize.WORD),
    BYTE_THROUGH_Y(Mode.INDEXED, Register.Y, OperandSize.BYTE),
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
    final @Nullable OperandSize size;

    ArgumentForm(Mode mode, @Nullable Register register, @Nullable OperandSize size) {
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
