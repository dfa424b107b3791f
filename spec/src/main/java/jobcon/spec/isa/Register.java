package jobcon.spec.isa;

import java.util.Locale;

/** The CPU's registers, in the order of their operand codes. */
public enum Register {
    A(OperandSize.BYTE, "8 bits: the high half of d."),
    B(OperandSize.BYTE, "8 bits: the low half of d."),
    D(OperandSize.WORD, "16 bits: a and b together."),
    X(OperandSize.WORD, "16 bits: a pointer or a value."),
    Y(OperandSize.WORD, "16 bits: a pointer or a value."),
    SP(OperandSize.WORD, "The address of the last byte pushed. Read-only in a job."),
    F(OperandSize.BYTE, "The flags and the interrupt mask. Only mov, push and pop take it.");

    private final OperandSize size;
    private final String help;

    Register(OperandSize size, String help) {
        this.size = size;
        this.help = help;
    }

    public OperandSize size() {
        return size;
    }

    public String help() {
        return help;
    }

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean canIndex() {
        return this == A || this == B || this == D;
    }
}
