package jobcon.vm.core;

import java.util.List;
import java.util.Optional;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;

/** The debugging interface of a machine. Only the three setters affect the machine's behaviour or timing. */
public final class DebugPort {
    private final MachineComponents board;
    private final FrameSequencer sequencer;

    DebugPort(MachineComponents board, FrameSequencer sequencer) {
        this.board = board;
        this.sequencer = sequencer;
    }

    public void attach(ExecutionProbe probe) {
        board.tap.probe = probe;
    }

    /** Reports the instruction at an address to the probe, without slowing any other instruction. */
    public void trap(int address, boolean on) {
        board.code.trap(address, on);
    }

    /** Reports every instruction and memory access to the probe, which is slower. */
    public void trace(boolean on) {
        board.tap.tracing = on;
    }

    /** Called by a probe: the run returns {@link Outcome#STOPPED} before anything else executes. */
    public void stop() {
        board.tap.stopWanted = true;
    }

    public Optional<DecodedInstruction> instructionAt(int address) {
        return Optional.ofNullable(board.code.decoded(address));
    }

    /** False while the CPU waits, or is between two turns. */
    public boolean executing() {
        return board.cpu.activity == Cpu.Activity.RUNNING;
    }

    /** Whether the CPU is waiting for VBlank or the timer. */
    public boolean waiting() {
        return !executing() && board.cpu.activity != Cpu.Activity.BETWEEN_TURNS;
    }

    /** Present between frames, if the watchdog will reset the machine as the next begins. */
    public Optional<FaultReport> watchdogDue() {
        return sequencer.watchdogDue() ? Optional.of(sequencer.pendingWatchdogReport()) : Optional.empty();
    }

    /** The call stack: the instruction at which the CPU runs or waits, then its callers. */
    public List<FaultReport.CallFrame> callStack() {
        return sequencer.reporter.callStack();
    }

    /** The call stack of a job, given by its first slot. */
    public List<FaultReport.CallFrame> callStack(int job) {
        return job == board.turn.slot ? callStack() : sequencer.reporter.callStackOfSuspended(job);
    }

    /** The bytes on a job's own stack. */
    public int stackBytes(int job) {
        JobTurn turn = board.turn;
        if (job != turn.slot) {
            return CpuStack.bytesAbove(board.memory.wordAt(JobSlots.savedSp(job)), job);
        }
        return CpuStack.bytesAbove(turn.inSystemProc ? turn.jobSp : board.cpu.sp(), job);
    }

    /** The stack depth, which grows with each push and call, including a call to a system proc. In a job, 0 is an empty stack. */
    public int depth() {
        JobTurn turn = board.turn;
        if (!turn.open()) {
            return -board.cpu.sp();
        }
        return stackBytes(turn.slot) + (turn.inSystemProc ? turn.dispatcherSp - board.cpu.sp() : 0);
    }

    public int sprites(int job) {
        return board.table.sprites(job);
    }

    public void setRegister(Register register, int value) {
        board.cpu.set(register, value);
    }

    public void setPc(int address) {
        board.cpu.pc = address & 0xFFFF;
    }

    /** Writes RAM, or an I/O register with the effects that it would have for the program. */
    public void setByte(int address, int value) {
        boolean tracing = board.tap.tracing;
        board.tap.tracing = false;
        board.bus.write(address, OperandSize.BYTE, value);
        board.tap.tracing = tracing;
    }
}
