package jobcon.spec.isa;

import org.jspecify.annotations.Nullable;

/** How an operation uses one of its operands. */
public enum Role {
    READ(true, false, null),
    WRITE(false, true, null),
    MODIFY(true, true, null),
    /** Read at the instruction's size, like {@link #READ}, but a plain value needs no suffix: it is a word. */
    COUNT(true, false, null),
    READ_BYTE(true, false, Size.BYTE),
    READ_WORD(true, false, Size.WORD),
    WRITE_WORD(false, true, Size.WORD),
    MODIFY_WORD(true, true, Size.WORD),
    /** Memory whose address is taken; nothing is read there. */
    ADDRESS(false, false, Size.BYTE),
    /** A constant jump, branch or call target, as an {@link Operand.Value}. */
    TARGET(false, false, Size.WORD),
    /** An {@link Operand.Table}. */
    TABLE(false, false, Size.WORD);

    private final boolean reads;
    private final boolean writes;
    private final @Nullable Size fixedSize;

    Role(boolean reads, boolean writes, @Nullable Size fixedSize) {
        this.reads = reads;
        this.writes = writes;
        this.fixedSize = fixedSize;
    }

    public boolean reads() {
        return reads;
    }

    public boolean writes() {
        return writes;
    }

    /** Whether the operand has the instruction's size, and so takes part in inferring that size. */
    public boolean followsSize() {
        return fixedSize == null;
    }

    public Size size(Size ofInstruction) {
        return fixedSize == null ? ofInstruction : fixedSize;
    }
}
