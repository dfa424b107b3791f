package jobcon.vm.core;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntConsumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SlotState;
import org.jspecify.annotations.Nullable;

/**
 * The emulated console, loaded with a cartridge. Not thread-safe.
 *
 * <p>Each run method takes the frame's input, which is used only if that call begins the frame. A call never
 * goes past the end of a frame.
 */
public final class Machine {
    /** A {@linkplain #setTranslationThreshold threshold} at which the machine only interprets. */
    public static final int NEVER_TRANSLATE = Integer.MAX_VALUE;

    private final Cartridge cartridge;
    private final int fingerprint;
    private final MachineComponents components;
    private final FrameSequencer sequencer;
    private @Nullable HintReader hints;

    public Machine(Cartridge cartridge) {
        this(cartridge, ImmutableBytes.EMPTY);
    }

    /** The saved data is truncated or zero-padded to 256 bytes. */
    public Machine(Cartridge cartridge, ImmutableBytes savedData) {
        this(cartridge, savedData, JobSlots.POISON);
    }

    /** {@code poison} is the value given to lost registers. A correct program behaves the same with any value. */
    public Machine(Cartridge cartridge, ImmutableBytes savedData, int poison) {
        this.cartridge = cartridge;
        fingerprint = Snapshot.fingerprint(cartridge);
        components = new MachineComponents(cartridge, savedData, poison);
        sequencer = new FrameSequencer(components, cartridge.debugInfo());
    }

    /** Runs to the end of the frame. */
    public Outcome runFrame(FrameInput input) {
        return runTo(input, MachineTiming.CYCLES_PER_FRAME);
    }

    /** Like {@link #runFrame}, but pauses before the first step that would start at or after a cycle of the frame. */
    public Outcome runTo(FrameInput input, int cycle) {
        components.fastPath.translateHotCode();
        return sequencer.run(input, cycle, cycle);
    }

    /** Runs one instruction, start of a turn or entry to an interrupt; or waits for the next tick or VBlank. */
    public Outcome step(FrameInput input) {
        return sequencer.run(input, cycle() + 1, MachineTiming.CYCLES_PER_FRAME);
    }

    /** Sets the sink for bytes written to DEBUG_OUT, and for the lines of {@code log} as UTF-8. By default they are discarded. */
    public void setDebugOut(IntConsumer sink) {
        components.io.debugOut = sink;
    }

    /**
     * Sets how often a block of code runs before it is translated to JVM bytecode. This changes only speed, and the default
     * suits every use but tests and measurements. With 0, all code is translated before it first runs.
     */
    public void setTranslationThreshold(int runs) {
        components.fastPath.setThreshold(runs);
    }

    public DebugPort debugPort() {
        return new DebugPort(components, sequencer);
    }

    /** Reads the cartridge's playtest hints from this machine's present state. */
    public HintReader hints() {
        if (hints == null) {
            hints = new HintReader(components, cartridge.debugInfo().hints());
        }
        return hints;
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    /** The current frame's number or, between frames, the next frame's. This equals the number of finished frames. */
    public int frame() {
        return components.clock.frame;
    }

    /** Cycles since the start of {@link #frame}. */
    public int cycle() {
        return components.clock.cycle;
    }

    /** Whether the next run begins a frame. */
    public boolean betweenFrames() {
        return !sequencer.inFrame();
    }

    /** Instructions executed since power-on. */
    public long instructions() {
        return components.cpu.instructions;
    }

    /** Cycles since power-on, including idle cycles. */
    public long cycles() {
        return components.clock.cyclesSincePowerOn();
    }

    /** The byte last written to DEBUG_EXIT. */
    public int exitValue() {
        return components.io.exitValue;
    }

    /** Present while the CPU is stopped by a fault. */
    public Optional<FaultReport> fault() {
        return sequencer.faultReport();
    }

    /** Where the program was when the watchdog last reset the machine. Snapshots do not include this report. */
    public Optional<FaultReport> watchdogReport() {
        return Optional.ofNullable(sequencer.watchdogReport);
    }

    /** The byte that a read would return, without the read's side effects. */
    public int peek(int address) {
        return components.bus.peek(address);
    }

    public int peekWord(int address) {
        return peek(address) | peek(address + 1) << 8;
    }

    /** Changes a byte of RAM, or of an I/O register whose writes have no side effect. */
    public void poke(int address, int value) {
        components.bus.poke(address, value);
    }

    /** The address of the next instruction; after a fault, of the faulting instruction. */
    public int pc() {
        return components.cpu.pc;
    }

    public int register(Register register) {
        return components.cpu.get(register);
    }

    /** A read-only view of memory, for the renderer and the mixer. */
    public MemoryView memory() {
        return components.memory;
    }

    /** A voice's step at the start of the last finished frame. */
    public int voiceStep(int voice) {
        return components.voices.startSteps[voice];
    }

    /** A voice's phase at the start of the last finished frame. */
    public int voicePhase(int voice) {
        return components.voices.startPhases[voice];
    }

    public SlotView slot(int slot) {
        int job = components.table.owner(slot);
        return job == JobSlots.NONE
                ? new SlotView(slot, SlotState.FREE, job, 0, 0)
                : new SlotView(
                        slot,
                        components.dispatcher.state(slot),
                        job,
                        components.table.kind(job),
                        components.table.sleeps[job]);
    }

    /** The slot whose turn it is, or {@link JobSlots#NONE}. */
    public int runningSlot() {
        return components.turn.slot;
    }

    /** The 256 bytes to keep for the next run. */
    public ImmutableBytes savedData() {
        return ImmutableBytes.of(
                Arrays.copyOfRange(components.cpu.cells, MemoryMap.SAVED, MemoryMap.SAVED + MemoryMap.SAVED_SIZE));
    }

    /** A hash of everything that a snapshot holds. */
    public int stateHash() {
        return snapshot().hashCode();
    }

    public Snapshot snapshot() {
        return new Snapshot(fingerprint, sequencer.save());
    }

    /** Restores a snapshot. The snapshot may come from another build, as long as no address has moved. */
    public void restore(Snapshot snapshot) {
        sequencer.transfer(snapshot.open());
        sequencer.watchdogReport = null;
    }
}
