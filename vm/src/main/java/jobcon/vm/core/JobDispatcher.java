package jobcon.vm.core;

import jobcon.spec.cart.JobOrder;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import jobcon.spec.support.Hex;

/**
 * The job scheduler: a pass gives each job a turn. A pass is a state machine, not a Java loop, so the machine can stop
 * anywhere inside a pass.
 */
final class JobDispatcher {
    private static final int JOB_PAUSE = IoRegister.JOB_PAUSE.address();

    private final Cpu cpu;
    private final JobTurn turn;
    private final CpuStack stack;
    private final JobTable table;
    private final JobOrder order;
    private final ProbeHolder probeHolder;

    private final int[] pass = new int[JobSlots.COUNT];
    private int passLength;
    private int position;
    private boolean passOpen;

    JobDispatcher(Cpu cpu, JobTurn turn, CpuStack stack, JobTable table, JobOrder order, ProbeHolder probeHolder) {
        this.cpu = cpu;
        this.turn = turn;
        this.stack = stack;
        this.table = table;
        this.order = order;
        this.probeHolder = probeHolder;
    }

    void reset() {
        passOpen = false;
        position = passLength;
        turn.end();
    }

    boolean passOpen() {
        return passOpen;
    }

    void openPass() {
        if (passOpen) {
            throw new CpuFault(FaultCause.OUT_OF_PLACE, "dispatch is not allowed while a pass is open");
        }
        passLength = table.activate(order, pass);
        position = 0;
        passOpen = true;
        cpu.activity = Cpu.Activity.BETWEEN_TURNS;
    }

    /** Moves on to the next job that is due for a turn, and returns whether there is one. If not, the pass is over. */
    boolean seekTurn() {
        if (skipToDueJob()) {
            return true;
        }
        closePass();
        return false;
    }

    /** Starts the turn that {@link #seekTurn} found. */
    void startTurn() {
        int slot = pass[position++];
        turn.dispatcherPc = cpu.pc;
        turn.dispatcherSp = cpu.sp();
        turn.begin(slot, table.sprites(slot));
        probeHolder.probe.turnBegins(slot);
        probeHolder.reads(JobSlots.savedSp(slot), 2);
        int sp = savedSp(slot);
        probeHolder.reads(sp, 2);
        resume(sp);
        cpu.activity = Cpu.Activity.RUNNING;
    }

    /** Yields: ends the turn. The job resumes after this instruction, {@code passes} passes later. */
    void yieldTurn(int passes, String mnemonic) {
        if (turn.inSystemProc) {
            throw new CpuFault(FaultCause.OUT_OF_PLACE, mnemonic + " is not allowed in a system proc");
        }
        int sp = stack.grow(2, mnemonic);
        probeHolder.writes(JobSlots.savedSp(turn.slot), 2);
        suspend(sp, cpu.pc, Math.max(0, passes - 1));
        endTurn();
    }

    /** Whether a {@code yield} would not fault. */
    boolean canYield() {
        int sp = cpu.sp();
        return turn.open() && !turn.inSystemProc && sp - 2 >= JobSlots.stack(turn.slot) && sp <= MemoryMap.IO;
    }

    /**
     * A shortcut for a {@link #yieldTurn} that {@linkplain #canYield cannot fault}, {@link #seekTurn} and
     * {@link #startTurn}, which tells no probe. Returns whether a turn started.
     */
    boolean yieldToNextTurn(int resumeAt) {
        suspend(cpu.sp() - 2, resumeAt, 0);
        if (!skipToDueJob()) {
            endTurn();
            closePass();
            return false;
        }
        int slot = pass[position++];
        turn.begin(slot, table.sprites(slot));
        try {
            resume(savedSp(slot));
        } catch (CpuFault fault) {
            returnToDispatcher();
            throw fault;
        }
        return true;
    }

    void endTurn() {
        turn.end();
        returnToDispatcher();
    }

    SlotState state(int slot) {
        int owner = table.owner(slot);
        if (owner == JobSlots.NONE) {
            return SlotState.FREE;
        } else if (owner != slot) {
            return SlotState.HELD;
        } else if (slot == turn.slot) {
            return SlotState.RUNNING;
        } else if (!table.isActive(slot)) {
            return SlotState.STANDBY;
        } else if (paused(slot)) {
            return SlotState.PAUSED;
        }
        return table.sleeps[slot] > 0 ? SlotState.SLEEPING : SlotState.ACTIVE;
    }

    void transfer(StateStream stream) {
        table.transfer(stream);
        turn.transfer(stream);
        stream.numbers(pass, JobSlots.COUNT - 1);
        passLength = stream.number(passLength, JobSlots.COUNT);
        position = stream.number(position, JobSlots.COUNT);
        passOpen = stream.flag(passOpen);
        stream.require(turn.open() ? table.owner(turn.slot) == turn.slot : !turn.inSystemProc, "a turn without a job");
    }

    private boolean skipToDueJob() {
        int pausedGroups = cpu.cells[JOB_PAUSE];
        for (; position < passLength; position++) {
            int slot = pass[position];
            if (table.isActive(slot) && (pausedGroups == 0 || !table.inGroup(slot, pausedGroups))) {
                if (table.sleeps[slot] == 0) {
                    return true;
                }
                table.sleeps[slot]--;
            }
        }
        return false;
    }

    private void closePass() {
        passOpen = false;
        cpu.activity = Cpu.Activity.RUNNING;
        cpu.poisonRegisters();
    }

    private void suspend(int sp, int resumeAt, int sleeps) {
        byte[] cells = cpu.cells;
        int slot = turn.slot;
        CellLayout.setWord(cells, sp, resumeAt);
        CellLayout.setWord(cells, JobSlots.savedSp(slot), sp);
        table.sleeps[slot] = sleeps;
    }

    private int savedSp(int slot) {
        int sp = CellLayout.wordAt(cpu.cells, JobSlots.savedSp(slot));
        if (sp < JobSlots.stack(slot) || sp + 2 > CpuStack.top(slot)) {
            throw new CpuFault(
                    sp < JobSlots.stack(slot) ? FaultCause.STACK_OVERFLOW : FaultCause.STACK_UNDERFLOW,
                    "the job's saved stack pointer was overwritten with " + Hex.address(sp));
        }
        return sp;
    }

    private void resume(int sp) {
        int address = CellLayout.wordAt(cpu.cells, sp);
        if (address < MemoryMap.ROM) {
            throw new CpuFault(
                    FaultCause.OUTSIDE_ROM,
                    "the address at which the job goes on was overwritten with " + Hex.address(address));
        }
        cpu.setSp(sp + 2);
        cpu.pc = address;
        cpu.poisonRegisters();
    }

    private void returnToDispatcher() {
        cpu.pc = turn.dispatcherPc;
        cpu.setSp(turn.dispatcherSp);
        cpu.activity = Cpu.Activity.BETWEEN_TURNS;
    }

    private boolean paused(int job) {
        return table.inGroup(job, cpu.cells[JOB_PAUSE]);
    }
}
