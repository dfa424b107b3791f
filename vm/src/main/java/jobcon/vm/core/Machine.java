package jobcon.vm.core;

import java.util.Optional;
import java.util.function.IntConsumer;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.Register;

/** A console with a cartridge in it. */
public final class Machine {
    public Machine(Cartridge cartridge) {}
    /** Saved data that is short is filled up with zeros. */
    public Machine(Cartridge cartridge, Bytes savedData) {}
    public Machine(Cartridge cartridge, Bytes savedData, int poison) {}
    /** Runs to the end of the frame. The input counts only if this call begins the frame. */
    public Outcome runFrame(FrameInput input) { throw new UnsupportedOperationException(); }
    /** Like runFrame, but pauses at the first instruction that starts at or after a cycle. */
    public Outcome runTo(FrameInput input, int cycle) { throw new UnsupportedOperationException(); }
    /** Runs one instruction, start of a turn or entry to an interrupt. */
    public Outcome step(FrameInput input) { throw new UnsupportedOperationException(); }
    /** Where the bytes written to DEBUG_OUT go. */
    public void setDebugOut(IntConsumer sink) { throw new UnsupportedOperationException(); }
    /** Off at first. */
    public void stopAtBrk(boolean stop) { throw new UnsupportedOperationException(); }
    /** The cartridge. */
    public Cartridge cartridge() { throw new UnsupportedOperationException(); }
    /** The frame that is running or, between frames, the next: so the number of finished frames. */
    public int frame() { throw new UnsupportedOperationException(); }
    /** Cycles into that frame. */
    public int cycle() { throw new UnsupportedOperationException(); }
    /** Whether the next run begins a frame. */
    public boolean betweenFrames() { throw new UnsupportedOperationException(); }
    /** Since power-on. */
    public long instructions() { throw new UnsupportedOperationException(); }
    /** Since power-on, idle ones included. */
    public long cycles() { throw new UnsupportedOperationException(); }
    /** The byte last written to DEBUG_EXIT. */
    public int exitValue() { throw new UnsupportedOperationException(); }
    /** Present while the CPU is stopped by a fault. */
    public Optional<FaultReport> fault() { throw new UnsupportedOperationException(); }
    /** Where the program was when the watchdog last reset the machine. */
    public Optional<FaultReport> watchdogReport() { throw new UnsupportedOperationException(); }
    /** The byte that a read would give, without its side effects. */
    public int peek(int address) { throw new UnsupportedOperationException(); }
    /** The same for a word. */
    public int peekWord(int address) { throw new UnsupportedOperationException(); }
    /** Changes a byte of RAM. */
    public void poke(int address, int value) { throw new UnsupportedOperationException(); }
    /** The next instruction. */
    public int pc() { throw new UnsupportedOperationException(); }
    /** A CPU register. */
    public int register(Register register) { throw new UnsupportedOperationException(); }
    /** For the renderer and the mixer. */
    public MemoryView memory() { throw new UnsupportedOperationException(); }
    /** A voice's step at the start of the last finished frame. */
    public int voiceStep(int voice) { throw new UnsupportedOperationException(); }
    /** A voice's phase at the start of the last finished frame. */
    public int voicePhase(int voice) { throw new UnsupportedOperationException(); }
    /** A slot. */
    public SlotView slot(int slot) { throw new UnsupportedOperationException(); }
    /** The slot whose turn it is, or Slots.NONE. */
    public int runningSlot() { throw new UnsupportedOperationException(); }
    /** The 256 kept bytes. */
    public Bytes savedData() { throw new UnsupportedOperationException(); }
    /** A hash of the snapshot. */
    public int stateHash() { throw new UnsupportedOperationException(); }
    /** Everything. */
    public Snapshot snapshot() { throw new UnsupportedOperationException(); }
    /** Goes to a snapshot of a machine with the same program. */
    public void restore(Snapshot snapshot) { throw new UnsupportedOperationException(); }
}
