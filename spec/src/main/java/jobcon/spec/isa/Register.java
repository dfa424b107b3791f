package jobcon.spec.isa;

import java.util.Locale;

/** The CPU's registers, in the order of their operand codes. */
public enum Register {
    A(Size.BYTE, "8 bits: the high half of d."),
    B(Size.BYTE, "8 bits: the low half of d."),
    D(Size.WORD, "16 bits: a and b together."),
    X(Size.WORD, "16 bits: a pointer or a value."),
    Y(Size.WORD, "16 bits: a pointer or a value."),
    SP(Size.WORD, "The address of the last byte pushed. Read-only in a job."),
    F(Size.BYTE, "The flags and the interrupt mask. Only mov, push and pop take it.");

    private final Size size;
    private final String help;

    Register(Size size, String help) {
        this.size = size;
        this.help = help;
    }

    public Size size() {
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
