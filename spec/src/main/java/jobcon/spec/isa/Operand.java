package jobcon.spec.isa;

import org.jspecify.annotations.Nullable;

/** One operand of a decoded instruction, with every name resolved to a number. */
public sealed interface Operand {
    /** An immediate value. In an {@link Instruction} it is unsigned, truncated to the operand's size. */
    record Value(int value) implements Operand {}

    record Reg(Register register) implements Operand {}

    /** {@code [base + offset + index]}. The offset is kept modulo 65,536. */
    record Memory(Base base, int offset, @Nullable Register index) implements Operand {
        public Memory {
            offset &= 0xFFFF;
        }

        public Memory(Base base, int offset) {
            this(base, offset, null);
        }
    }

    /** {@code [x+]}: the register is incremented by the operand's size after the access. */
    record PostIncrement(Register register) implements Operand {}

    /** {@code [-x]}: the register is decremented by the operand's size before the access. */
    record PreDecrement(Register register) implements Operand {}

    /** {@code [me.slot]} and {@code [me.kind]}: read-only bytes. */
    enum JobInfo implements Operand {
        SLOT,
        KIND
    }

    /** A jump table of 1 to {@link #MAX_ENTRIES} words. */
    record Table(int address, int entries) implements Operand {
        public static final int MAX_ENTRIES = 256;
    }

    /** The base address that a memory operand's offset is added to. */
    enum Base {
        ABSOLUTE,
        X,
        Y,
        SP,
        /** The running job's work area. */
        ME,
        /** The running job's first sprite. */
        SPR
    }

    /** Whether this is a memory access, which costs a cycle per byte. */
    default boolean inMemory() {
        return !(this instanceof Value || this instanceof Reg || this instanceof Table);
    }
}
