package jobcon.vm.core;

import jobcon.spec.machine.MemoryMap;

/**
 * A batch of consecutive instructions that the {@link FastInterpreter} has run. None of them touched a device, a job or
 * the CPU's execution state, so all belong to one frame and one turn. The buffer is reused for the next batch.
 */
public final class InstructionTrace {
    /** The longest batch, in cycles. An instruction takes at least one. */
    static final int MAX_CYCLES = 1024;

    // The ints of one record.
    private static final int PC_AND_SP = 0;
    private static final int CYCLES_LEFT = 1;
    private static final int OPERANDS = 2;
    private static final int VALUES = 4;
    private static final int RESULT = 5;
    private static final int RECORD_SIZE = 6;

    private final int[] records = new int[(MAX_CYCLES + 2) * RECORD_SIZE];
    private final Cpu cpu;
    private final byte[] cells;
    private final MachineClock clock;

    /** The index of the next record. Record 0 is a placeholder, so that every real record has a predecessor. */
    private int end;

    private int lastCycle;

    InstructionTrace(Cpu cpu, MachineClock clock) {
        this.cpu = cpu;
        this.clock = clock;
        cells = cpu.cells;
    }

    /** The number of instructions. A jump to itself counts once, with the cycles of all its executions. */
    public int size() {
        return end / RECORD_SIZE - 1;
    }

    /** The address of an instruction; for index {@link #size}, of the instruction after the batch. */
    public int pc(int index) {
        return field(index, PC_AND_SP) & 0xFFFF;
    }

    /** The value of sp before an instruction; for index {@link #size}, after the batch. */
    public int sp(int index) {
        return field(index, PC_AND_SP) >>> 16;
    }

    /** The cycle at which an instruction started; for index {@link #size}, at which the batch ended. */
    public int cycle(int index) {
        return lastCycle - field(index, CYCLES_LEFT);
    }

    /** The effective address of a memory operand. For a register or an immediate value, at least {@link MemoryMap#SIZE}. */
    public int address(int index, int operand) {
        return field(index, OPERANDS + operand);
    }

    /** The word at a memory operand's address, before the instruction ran. */
    public int wordBefore(int index, int operand) {
        return field(index, VALUES) >>> 16 * operand & 0xFFFF;
    }

    /** The word at the first operand's address, after the instruction ran. */
    public int wordAfter(int index) {
        return field(index, RESULT);
    }

    /**
     * @param used the cycles that have passed since the clock was last advanced
     * @param budget the cycles that the interpreter is about to be given; at most {@link #MAX_CYCLES}
     */
    void begin(int used, int budget) {
        end = RECORD_SIZE;
        lastCycle = clock.cycle + used + budget;
    }

    /** Called by the interpreter once it has located an instruction's operands. It may still decline the instruction. */
    void record(int pc, int first, int second, int cyclesLeft) {
        int[] to = records;
        int at = end;
        to[at - RECORD_SIZE + RESULT] = word(to[at - RECORD_SIZE + OPERANDS]);
        to[at + PC_AND_SP] = pc | CellLayout.wordAt(cells, CellLayout.SP) << 16;
        to[at + CYCLES_LEFT] = cyclesLeft;
        to[at + OPERANDS] = first;
        to[at + OPERANDS + 1] = second;
        to[at + VALUES] = word(first) | word(second) << 16;
        end = at + RECORD_SIZE;
    }

    /** Closes the batch with a record of the next instruction. One that the interpreter declined is that record. */
    void finish(int cyclesLeft) {
        if (end == RECORD_SIZE || records[end - RECORD_SIZE + CYCLES_LEFT] != cyclesLeft) {
            record(cpu.pc, 0, 0, cyclesLeft);
        }
        end -= RECORD_SIZE;
    }

    private int field(int index, int field) {
        return records[(index + 1) * RECORD_SIZE + field];
    }

    private int word(int cell) {
        return CellLayout.wordAt(cells, cell & 0xFFFF);
    }
}
