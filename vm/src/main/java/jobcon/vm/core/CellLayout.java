package jobcon.vm.core;

import java.util.Arrays;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;

/**
 * The layout of the machine's state array: the address space, then the registers, then a constant pool for every
 * possible immediate value. Every operand, whatever its addressing mode, is therefore an index (a <i>cell</i>) in this
 * array.
 */
final class CellLayout {
    static final int REGISTERS = MemoryMap.SIZE;
    static final int D = REGISTERS;
    static final int B = D;
    static final int A = D + 1;
    static final int X = D + 2;
    static final int Y = X + 2;
    static final int SP = Y + 2;

    /** The address of the running job's work area, or {@link #INVALID_BASE}. */
    static final int ME = SP + 2;

    /** Word n is the address of the running job's first sprite if it has a sprite n, or else {@link #INVALID_BASE}. */
    static final int SPR = ME + 2;

    static final int SPR_WORDS = 4;

    /** A word that is always 0. */
    static final int ZERO = SPR + 2 * SPR_WORDS;

    /**
     * An invalid base address. It is in the I/O page, so the {@link FastInterpreter} defers to the
     * {@link InstructionExecutor}, which raises the fault.
     */
    static final int INVALID_BASE = MemoryMap.IO;

    private static final int VALUES = 2 * MemoryMap.SIZE;
    static final int COUNT = VALUES + 2 * MemoryMap.SIZE;

    private CellLayout() {}

    /** The cell of any register except f. */
    static int of(Register register) {
        return switch (register) {
            case A -> A;
            case B -> B;
            case D -> D;
            case X -> X;
            case Y -> Y;
            case SP -> SP;
            case F -> throw new IllegalArgumentException("f has no cell");
        };
    }

    /** Stores an immediate value in the constant pool, and returns its cell. */
    static int constant(byte[] cells, int value) {
        setWord(cells, VALUES + 2 * value, value);
        return VALUES + 2 * value;
    }

    static int byteAt(byte[] cells, int at) {
        return cells[at] & 0xFF;
    }

    /** Reads byte by byte: a word load would stall the host's CPU after a byte store to the same place. */
    static int wordAt(byte[] cells, int at) {
        return cells[at] & 0xFF | (cells[at + 1] & 0xFF) << 8;
    }

    static void setByte(byte[] cells, int at, int value) {
        cells[at] = (byte) value;
    }

    static void setWord(byte[] cells, int at, int value) {
        cells[at] = (byte) value;
        cells[at + 1] = (byte) (value >> 8);
    }

    static int get(byte[] cells, int at, OperandSize size) {
        return size == OperandSize.WORD ? wordAt(cells, at) : byteAt(cells, at);
    }

    static void set(byte[] cells, int at, OperandSize size, int value) {
        if (size == OperandSize.WORD) {
            setWord(cells, at, value);
        } else {
            setByte(cells, at, value);
        }
    }

    static void clear(byte[] cells, int at, int length) {
        Arrays.fill(cells, at, at + length, (byte) 0);
    }
}
