package jobcon.vm.core;

import jobcon.spec.cart.JobOrder;
import jobcon.spec.isa.OperandSize;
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
        int pausedGroups = cpu.cells[JOB_PAUSE];
        for (int at = position; at < passLength; at++) {
            int slot = pass[at];
            if (table.isActive(slot) && !table.inGroup(slot, pausedGroups)) {
                if (table.sleeps[slot] == 0) {
                    position = at;
                    return true;
                }
                table.sleeps[slot]--;
            }
        }
        position = Math.max(position, passLength);
        passOpen = false;
        cpu.activity = Cpu.Activity.RUNNING;
        cpu.poisonRegisters();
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
        int sp = CellLayout.wordAt(cpu.cells, JobSlots.savedSp(slot));
        if (sp < JobSlots.stack(slot) || sp + 2 > CpuStack.top(slot)) {
            throw new CpuFault(
                    sp < JobSlots.stack(slot) ? FaultCause.STACK_OVERFLOW : FaultCause.STACK_UNDERFLOW,
                    "the job's saved stack pointer was overwritten with " + Hex.address(sp));
        }
        probeHolder.reads(sp, 2);
        int resume = CellLayout.wordAt(cpu.cells, sp);
        if (resume < MemoryMap.ROM) {
            throw new CpuFault(
                    FaultCause.OUTSIDE_ROM,
                    "the address at which the job goes on was overwritten with " + Hex.address(resume));
        }
        cpu.setSp(sp + 2);
        cpu.pc = resume;
        cpu.activity = Cpu.Activity.RUNNING;
        cpu.poisonRegisters();
    }

    /** Yields: ends the turn. The job resumes at an address, {@code passes} passes later. A fault changes nothing. */
    void yieldTurn(int resume, int passes, String mnemonic) {
        if (turn.inSystemProc) {
            throw new CpuFault(FaultCause.OUT_OF_PLACE, mnemonic + " is not allowed in a system proc");
        }
        stack.push(OperandSize.WORD, resume, mnemonic);
        probeHolder.writes(JobSlots.savedSp(turn.slot), 2);
        CellLayout.setWord(cpu.cells, JobSlots.savedSp(turn.slot), cpu.sp());
        table.sleeps[turn.slot] = Math.max(0, passes - 1);
        endTurn();
    }

    void endTurn() {
        turn.end();
        cpu.pc = turn.dispatcherPc;
        cpu.setSp(turn.dispatcherSp);
        cpu.activity = Cpu.Activity.BETWEEN_TURNS;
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

    private boolean paused(int job) {
        return table.inGroup(job, cpu.cells[JOB_PAUSE]);
    }
}
