package jobcon.vm.core;

import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.spec.support.Plural;

/** Bounds-checked access to the stack that sp currently points into: a job's stack, the system stack or other RAM. */
final class CpuStack {
    private static final int SYSTEM_TOP = MemoryMap.SYSTEM_STACK + MemoryMap.SYSTEM_STACK_SIZE;

    private final Cpu cpu;
    private final JobTurn turn;
    private final ProbeHolder probeHolder;

    CpuStack(Cpu cpu, JobTurn turn, ProbeHolder probeHolder) {
        this.cpu = cpu;
        this.turn = turn;
        this.probeHolder = probeHolder;
    }

    /** The value of sp when a slot's stack is empty. */
    static int top(int slot) {
        return JobSlots.stack(slot) + MemoryMap.JOB_STACK_SIZE;
    }

    /** How much of a slot's stack is in use, even if the pointer has been overwritten. */
    static int bytesAbove(int sp, int slot) {
        return Math.max(0, Math.min(MemoryMap.JOB_STACK_SIZE, top(slot) - sp));
    }

    /** The value of sp when the stack is full. */
    int floor() {
        if (onJobStack()) {
            return JobSlots.stack(turn.slot);
        }
        return onSystemStack() ? MemoryMap.SYSTEM_STACK : 0;
    }

    /** The value of sp when the stack is empty. */
    int ceiling() {
        if (turn.open()) {
            return turn.inSystemProc ? turn.dispatcherSp : top(turn.slot);
        }
        return onSystemStack() ? SYSTEM_TOP : MemoryMap.IO;
    }

    /** Pushes that leave sp at or above this need no other check, and leave it on the same stack. */
    int safeFloor() {
        int sp = cpu.sp();
        if (sp > MemoryMap.IO) {
            return MemoryMap.SIZE;
        }
        int floor = sp > SYSTEM_TOP ? SYSTEM_TOP + 1 : floor();
        return floor >= probeHolder.watch.end() ? floor : probeHolder.watch.raise(floor, Math.max(sp, safeCeiling()));
    }

    /** Pops that leave sp at or below this need no other check, and leave sp on the same stack. */
    int safeCeiling() {
        return Math.min(ceiling(), cpu.sp() < MemoryMap.SYSTEM_STACK ? MemoryMap.SYSTEM_STACK - 1 : MemoryMap.IO);
    }

    /** Lowers sp, and returns the address of the new bytes. */
    int grow(int bytes, String user) {
        int sp = cpu.sp();
        if (sp > MemoryMap.IO) {
            throw new CpuFault(FaultCause.STACK_OVERFLOW, "sp is " + Hex.address(sp) + ", which is outside RAM");
        }
        if (sp - bytes < floor()) {
            throw new CpuFault(
                    FaultCause.STACK_OVERFLOW, shortage(user + " needs", bytes, "has room for", sp - floor()));
        }
        probeHolder.writes(sp - bytes, bytes);
        cpu.setSp(sp - bytes);
        return sp - bytes;
    }

    /** Raises sp, and returns the address of the popped bytes. */
    int shrink(int bytes, String user) {
        int sp = cpu.sp();
        int held = Math.min(ceiling(), MemoryMap.IO) - sp;
        if (bytes > held) {
            throw new CpuFault(FaultCause.STACK_UNDERFLOW, shortage(user + " pops", bytes, "holds", held));
        }
        probeHolder.reads(sp, bytes);
        cpu.setSp(sp + bytes);
        return sp;
    }

    void push(OperandSize size, int value, String user) {
        CellLayout.set(cpu.cells, grow(size.bytes(), user), size, value);
    }

    int pop(OperandSize size, String user) {
        return CellLayout.get(cpu.cells, shrink(size.bytes(), user), size);
    }

    void enterSystemProc() {
        if (onJobStack()) {
            turn.jobSp = cpu.sp();
            turn.inSystemProc = true;
            cpu.setSp(turn.dispatcherSp);
        }
    }

    /** Whether a ret would end a system proc, without a fault. */
    boolean canLeaveSystemProc() {
        return atEndOfSystemProc()
                && turn.jobSp + 2 <= top(turn.slot)
                && CellLayout.wordAt(cpu.cells, turn.jobSp) >= MemoryMap.ROM;
    }

    void leaveSystemProc() {
        turn.inSystemProc = false;
        cpu.setSp(turn.jobSp);
    }

    void ret() {
        if (atEndOfSystemProc()) {
            leaveSystemProc();
        }
        cpu.jump(pop(OperandSize.WORD, "ret"));
    }

    private boolean atEndOfSystemProc() {
        return turn.inSystemProc && cpu.sp() == turn.dispatcherSp;
    }

    private boolean onJobStack() {
        return turn.open() && !turn.inSystemProc;
    }

    private boolean onSystemStack() {
        int sp = turn.inSystemProc ? turn.dispatcherSp : cpu.sp();
        return sp >= MemoryMap.SYSTEM_STACK && sp <= SYSTEM_TOP;
    }

    private String shortage(String action, int bytes, String has, int available) {
        String stack = "the stack at " + Hex.address(cpu.sp());
        if (turn.open()) {
            stack = turn.inSystemProc ? "the system proc's stack" : "the job's 16-byte stack";
        } else if (onSystemStack()) {
            stack = "the system stack";
        }
        return action + " " + Plural.count(bytes, "byte") + ", but " + stack + " " + has + " " + Math.max(0, available);
    }
}
