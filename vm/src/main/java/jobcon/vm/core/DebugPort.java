package jobcon.vm.core;

import java.util.List;
import java.util.Optional;
import jobcon.spec.isa.Decoded;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.Slots;

/** A debugger's way into a machine. Only the three setters change what the machine does, or when. */
public final class DebugPort {
    private final Board board;
    private final Sequencer sequencer;

    DebugPort(Board board, Sequencer sequencer) {
        this.board = board;
        this.sequencer = sequencer;
    }

    public void attach(Probe probe) {
        board.tap.probe = probe;
    }

    /** Has the probe told of the instruction at an address, at no cost to any other. */
    public void trap(int address, boolean on) {
        board.code.trap(address, on);
    }

    /** Has the probe told of every instruction and every access, which is slower. */
    public void trace(boolean on) {
        board.tap.tracing = on;
    }

    /** For the probe: the run ends with {@link Outcome#STOPPED} before anything else begins. */
    public void stop() {
        board.tap.stopWanted = true;
    }

    public Optional<Decoded> instructionAt(int address) {
        return Optional.ofNullable(board.code.decoded(address));
    }

    /** False while the CPU waits, or is between two turns. */
    public boolean executing() {
        return board.cpu.activity == Cpu.Activity.RUNNING;
    }

    /** For VBlank or the timer. */
    public boolean waiting() {
        return !executing() && board.cpu.activity != Cpu.Activity.BETWEEN_TURNS;
    }

    /** Present between frames, if the watchdog will reset the machine as the next begins. */
    public Optional<FaultReport> watchdogDue() {
        return sequencer.watchdogDue() ? Optional.of(sequencer.starvationReport()) : Optional.empty();
    }

    /** Where the CPU runs or waits, then the calls that led there. */
    public List<FaultReport.Place> chain() {
        return sequencer.reporter.chain();
    }

    /** The same for a job, given by its first slot. */
    public List<FaultReport.Place> chain(int job) {
        return job == board.turn.slot ? chain() : sequencer.reporter.chainOfWaiting(job);
    }

    /** The bytes on a job's own stack. */
    public int stackBytes(int job) {
        Turn turn = board.turn;
        if (job != turn.slot) {
            return CpuStack.bytesAbove(board.memory.wordAt(Slots.savedSp(job)), job);
        }
        return CpuStack.bytesAbove(turn.inSystemProc ? turn.jobSp : board.cpu.sp(), job);
    }

    /** Grows with each push and call, also into a system proc. In a job it is 0 when the stack is empty. */
    public int depth() {
        Turn turn = board.turn;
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
        board.bus.write(address, Size.BYTE, value);
        board.tap.tracing = tracing;
    }
}
