package jobcon.spec.isa;

import org.jspecify.annotations.Nullable;

/** How an operation uses one of its operands. */
public enum OperandRole {
    READ(true, false, null),
    WRITE(false, true, null),
    MODIFY(true, true, null),
    /** Read at the instruction's size, like {@link #READ}, but a plain value needs no suffix: it is a word. */
    COUNT(true, false, null),
    READ_BYTE(true, false, OperandSize.BYTE),
    READ_WORD(true, false, OperandSize.WORD),
    WRITE_WORD(false, true, OperandSize.WORD),
    MODIFY_WORD(true, true, OperandSize.WORD),
    /** Memory whose address is taken; nothing is read there. */
    ADDRESS(false, false, OperandSize.BYTE),
    /** A constant jump, branch or call target, as an {@link Operand.Value}. */
    TARGET(false, false, OperandSize.WORD),
    /** An {@link Operand.Table}. */
    TABLE(false, false, OperandSize.WORD);

    private final boolean reads;
    private final boolean writes;
    private final @Nullable OperandSize fixedSize;

    OperandRole(boolean reads, boolean writes, @Nullable OperandSize fixedSize) {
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

    public OperandSize size(OperandSize ofInstruction) {
        return fixedSize == null ? ofInstruction : fixedSize;
    }
}
