package jobcon.vm.core;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;

/** The debugging interface of a machine. Only the setters affect the machine's behaviour or timing. */
public final class DebugPort {
    private final MachineComponents components;
    private final FrameSequencer sequencer;

    DebugPort(MachineComponents components, FrameSequencer sequencer) {
        this.components = components;
        this.sequencer = sequencer;
    }

    public void attach(ExecutionProbe probe) {
        components.probeHolder.probe = probe;
    }

    /** Attaches a probe beside the current probe. Each then sees the other's traps too. */
    public void add(ExecutionProbe probe) {
        ExecutionProbe current = components.probeHolder.probe;
        attach(current.equals(ExecutionProbe.NONE) ? probe : new ProbePair(current, probe));
    }

    /** Removes the probe, and stops tracing. */
    public void detach() {
        attach(ExecutionProbe.NONE);
        trace(false);
    }

    /** Reports the instruction at an address to the probe, without slowing any other instruction. */
    public void trap(int address, boolean on) {
        components.code.trap(address, on);
    }

    /**
     * Like {@link #trap}, but the instruction need not be reported while the guard holds, so it stays in translated code. This
     * trap lasts as long as the machine, and {@link #trap} and {@link #isTrapped} do not see it.
     */
    public void trapUnless(int address, TrapGuard guard) {
        components.code.trapUnless(address, guard);
    }

    /**
     * Reports each write that overlaps some bytes to {@link ExecutionProbe#writes}, at nearly full speed. A {@code yield}'s
     * writes are reported only to a probe that {@linkplain ExecutionProbe#seesTurns sees turns}. Call this once, on a new
     * machine.
     */
    public void watchWrites(int address, int length) {
        components.probeHolder.watch = new WriteWatch(address, address + length);
        components.code.watch(components.probeHolder.watch);
    }

    public boolean isTrapped(int address) {
        return components.code.hasPlainTrap(address);
    }

    /** Reports every instruction and memory access to the probe, which is slower. */
    public void trace(boolean on) {
        components.probeHolder.tracing = on;
        components.probeHolder.batch = null;
    }

    /**
     * Like {@link #trace}, and several times as fast: most instructions are reported after they have run, through
     * {@link ExecutionProbe#ran}. Trapped instructions are still reported one by one.
     */
    public void traceInBatches(InstructionTrace.Detail detail) {
        components.probeHolder.batch = new InstructionTrace(components, detail);
        components.probeHolder.tracing = true;
        suspendBatches(false);
    }

    /** While batches are suspended, every instruction is reported one by one, as by {@link #trace}. */
    public void suspendBatches(boolean suspended) {
        components.probeHolder.batchesSuspended = suspended;
    }

    /** Called by a probe: the run returns {@link Outcome#STOPPED} before anything else executes. */
    public void stop() {
        components.probeHolder.stopWanted = true;
    }

    public Optional<DecodedInstruction> instructionAt(int address) {
        return Optional.ofNullable(components.code.decoded(address));
    }

    /** Bytes that are not an instruction count as {@code nop}. */
    public Operation operationAt(int address) {
        return instructionAt(address)
                .map(code -> code.instruction().operation())
                .orElse(Operation.NOP);
    }

    public Optional<FaultReport.Job> runningJob() {
        return sequencer.reporter.job();
    }

    /** False while the CPU waits, or is between two turns. */
    public boolean executing() {
        return components.cpu.activity == Cpu.Activity.RUNNING;
    }

    /** Whether the CPU is waiting for VBlank or the timer. */
    public boolean waiting() {
        return !executing() && components.cpu.activity != Cpu.Activity.BETWEEN_TURNS;
    }

    /** Present between frames, if the watchdog will reset the machine as the next begins. */
    public Optional<FaultReport> watchdogDue() {
        return sequencer.watchdogDue() ? Optional.of(sequencer.pendingWatchdogReport()) : Optional.empty();
    }

    /** The call stack: the instruction at which the CPU runs or waits, then its callers. */
    public List<FaultReport.CallFrame> callStack() {
        return sequencer.reporter.callStack();
    }

    /** The call stack of a job, given by its first slot; with {@link JobSlots#NONE}, that of the code outside jobs. */
    public List<FaultReport.CallFrame> callStack(int job) {
        if (job == JobSlots.NONE) {
            return sequencer.reporter.callStackOutsideJobs();
        }
        return job == components.turn.slot ? callStack() : sequencer.reporter.callStackOfSuspended(job);
    }

    /** The bytes on a job's own stack. */
    public int stackBytes(int job) {
        JobTurn turn = components.turn;
        if (job != turn.slot) {
            return CpuStack.bytesAbove(components.memory.wordAt(JobSlots.savedSp(job)), job);
        }
        return CpuStack.bytesAbove(turn.inSystemProc ? turn.jobSp : components.cpu.sp(), job);
    }

    /** The stack depth, which grows with each push and call, including a call to a system proc. In a job, 0 is an empty stack. */
    public int depth() {
        JobTurn turn = components.turn;
        if (!turn.open()) {
            return -components.cpu.sp();
        }
        return stackBytes(turn.slot) + (turn.inSystemProc ? turn.dispatcherSp - components.cpu.sp() : 0);
    }

    /** The kind of a living job, given by its first slot. */
    public int kind(int job) {
        return components.table.kind(job);
    }

    public int sprites(int job) {
        return components.table.sprites(job);
    }

    public void setRegister(Register register, int value) {
        components.cpu.set(register, value);
    }

    /** In a program that has a {@link jobcon.spec.cart.TestEntry}: chooses another test, before any has begun. */
    public void setTest(int address) {
        Objects.requireNonNull(components.handover).select(address);
    }

    public void setPc(int address) {
        components.cpu.pc = address & 0xFFFF;
    }

    /** Writes RAM, or an I/O register with the effects that it would have for the program. */
    public void setByte(int address, int value) {
        boolean tracing = components.probeHolder.tracing;
        components.probeHolder.tracing = false;
        components.bus.write(address, OperandSize.BYTE, value);
        components.probeHolder.tracing = tracing;
    }
}
