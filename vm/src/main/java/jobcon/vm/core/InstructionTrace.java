package jobcon.vm.core;

import jobcon.spec.machine.MemoryMap;

/**
 * A batch of instructions that the {@link FastPath} has run. None of them touched a device, a job or the CPU's
 * execution state, so all belong to one frame and one turn. The buffer is reused for the next batch.
 *
 * <p>Where a method describes the state before an instruction, the index {@link #size} gives the state after the batch.
 */
public final class InstructionTrace {
    /** The longest batch, in cycles. An instruction takes at least one. */
    static final int MAX_CYCLES = 4000;

    // The ints of one instruction's details.
    private static final int ADDRESSES = 0;
    private static final int WORDS = 1;
    private static final int SP_AND_PREVIOUS_RESULT = 2;
    private static final int STACK = 3;
    private static final int DETAIL_SIZE = 4;
    private static final int NO_RECORD = Integer.MIN_VALUE;

    private static final int STACKS_END = MemoryMap.SYSTEM_STACK + MemoryMap.SYSTEM_STACK_SIZE;

    /** How much is recorded. */
    public enum Detail {
        /** Only {@link #pc} and {@link #cycle}. */
        FLOW,
        /** Addresses and the contents of memory too, of the instructions that their {@link TraceFilter}s list. */
        VALUES
    }

    /** For each instruction: its address, with the cycles that were left of the budget in the top half. */
    private final int[] steps = new int[MAX_CYCLES + 1];

    private final int[] details = new int[(MAX_CYCLES + 1) * DETAIL_SIZE];
    final Detail detail;
    private final PredecodedProgram code;
    private final Cpu cpu;
    private final MachineClock clock;
    private int size;
    private int lastCycle;
    private int lastCyclesLeft;
    private boolean wasOffOwnStacks;

    InstructionTrace(MachineComponents components, Detail detail) {
        cpu = components.cpu;
        clock = components.clock;
        code = components.code;
        this.detail = detail;
    }

    /** The number of instructions. A jump to itself ends its batch, and counts once. */
    public int size() {
        return size;
    }

    public int pc(int index) {
        return steps[index] & 0xFFFF;
    }

    /** The cycle at which an instruction started. */
    public int cycle(int index) {
        return lastCycle - (steps[index] >> 16);
    }

    /** The value of sp before an instruction. */
    public int sp(int index) {
        return half(index, SP_AND_PREVIOUS_RESULT, 0);
    }

    /** The effective address of a memory operand. */
    public int address(int index, int operand) {
        return half(index, ADDRESSES, operand);
    }

    /** The word at a memory operand's address, before the instruction ran. */
    public int wordBefore(int index, int operand) {
        return half(index, WORDS, operand);
    }

    /** The word at the first operand's address, after the instruction ran. */
    public int wordAfter(int index) {
        return half(index + 1, SP_AND_PREVIOUS_RESULT, 1);
    }

    /** The word at {@link #sp}. Recorded only for a stack that the program has put outside the machine's own stacks. */
    public int topOfStack(int index) {
        return half(index, STACK, 0);
    }

    /** The one or two bytes below {@link #sp}, which a push overwrites. Recorded as {@link #topOfStack} is. */
    public int belowStack(int index, int bytes) {
        return details[index * DETAIL_SIZE + STACK] >>> 32 - 8 * bytes;
    }

    /**
     * @param used the cycles that have passed since the clock was last advanced
     * @param budget the cycles that the fast path is about to be given; at most {@link #MAX_CYCLES}
     */
    void begin(int used, int budget) {
        size = 0;
        lastCycle = clock.cycle + used + budget;
        lastCyclesLeft = NO_RECORD;
    }

    /** Called by the interpreter once it has located an instruction's operands. */
    void record(int pc, int first, int second, int cyclesLeft) {
        if (detail == Detail.FLOW) {
            recordFlow(pc, cyclesLeft);
            return;
        }
        TraceFilter filter = code.traceFilter(pc);
        if (filter == TraceFilter.ALWAYS) {
            recordValues(pc, cyclesLeft, first & 0xFFFF, second & 0xFFFF, cpu.sp());
        } else if (filter == TraceFilter.OFF_OWN_STACKS) {
            recordOffOwnStacks(pc, cyclesLeft, 0, 0, cpu.sp());
        }
    }

    /** Closes the batch with a record of the next instruction. */
    void finish(int cyclesLeft) {
        if (detail == Detail.FLOW) {
            recordFlow(cpu.pc, cyclesLeft);
        } else {
            recordValues(cpu.pc, cyclesLeft, 0, 0, cpu.sp());
        }
        size--;
    }

    /**
     * Records an instruction that is about to run, and returns its index. If it is declined after all, its next record
     * replaces this one.
     */
    public int recordFlow(int pc, int cyclesLeft) {
        int index = cyclesLeft == lastCyclesLeft ? size - 1 : size++;
        lastCyclesLeft = cyclesLeft;
        steps[index] = pc | cyclesLeft << 16;
        return index;
    }

    /** Like {@link #recordFlow}, with the addresses of the two operands. */
    public void recordValues(int pc, int cyclesLeft, int first, int second, int sp) {
        int at = recordFlow(pc, cyclesLeft) * DETAIL_SIZE;
        byte[] cells = cpu.cells;
        int[] to = details;
        int previous = at == 0 ? 0 : to[at - DETAIL_SIZE + ADDRESSES] & 0xFFFF;
        to[at + ADDRESSES] = first | second << 16;
        to[at + SP_AND_PREVIOUS_RESULT] = sp | CellLayout.wordAt(cells, previous) << 16;
        to[at + WORDS] = CellLayout.wordAt(cells, first) | CellLayout.wordAt(cells, second) << 16;
        wasOffOwnStacks = !isOwnStack(sp);
        if (wasOffOwnStacks) {
            to[at + STACK] =
                    CellLayout.wordAt(cells, sp) | (cells[sp - 2 & 0xFFFF] & 0xFF) << 16 | cells[sp - 1 & 0xFFFF] << 24;
        }
    }

    public void recordOffOwnStacks(int pc, int cyclesLeft, int first, int second, int sp) {
        if (wasOffOwnStacks || !isOwnStack(sp)) {
            recordValues(pc, cyclesLeft, first, second, sp);
        }
    }

    /** Whether a push or a pop at this sp stays in the stacks of the jobs and the system. */
    private static boolean isOwnStack(int sp) {
        return sp >= MemoryMap.JOB_STACKS + 2 && sp <= STACKS_END - 2;
    }

    private int half(int index, int field, int half) {
        return details[index * DETAIL_SIZE + field] >>> 16 * half & 0xFFFF;
    }
}
