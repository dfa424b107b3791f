package jobcon.vm.core;

/**
 * Callbacks for a machine's execution events, attached through its {@link DebugPort}. A probe may inspect and stop the
 * machine, but must not change it.
 */
public interface ExecutionProbe {
    ExecutionProbe NONE = new ExecutionProbe() {
        @Override
        public boolean seesTurns() {
            return false;
        }
    };

    /** A trapped or traced instruction is next. After a {@link DebugPort#stop} from here, the instruction is reported again on resuming. */
    default void before(int pc) {}

    /** That instruction has run; or, while tracing, a turn has started or an interrupt has been entered. */
    default void after() {}

    /** While tracing: the CPU or the job controller reads these bytes. Fetching an instruction does not count. */
    default void reads(int address, int length) {}

    /** While tracing, or if they are {@linkplain DebugPort#watchWrites watched}: these bytes are about to be written. */
    default void writes(int address, int length) {}

    /**
     * While {@linkplain DebugPort#traceInBatches tracing in batches}: these instructions have run, and get no other
     * callback. The machine's registers and memory are as after the last; its clock may not have advanced yet.
     */
    default void ran(InstructionTrace batch) {}

    /** The CPU has spent these cycles in a {@code wait}. */
    default void waited(int cycles) {}

    default void interruptBegins() {}

    /** A probe that needs neither {@link #turnBegins} nor {@link #turnEnded} returns false, which makes turns faster. */
    default boolean seesTurns() {
        return true;
    }

    default void turnBegins(int slot) {}

    /** The cycles of the turn's last instruction have passed. */
    default void turnEnded(int slot) {}

    default void jobStarted(int slot) {}

    /** A {@code spawn} found no free slot. */
    default void spawnFailed() {}

    /** The job is about to restart as a job of this kind. */
    default void jobBecomes(int slot, int kind) {}

    /** The job is exiting or being killed, and is still in its slot. */
    default void jobEnds(int slot) {}

    /** The machine has been reset. Every job has ended, without a call to {@link #jobEnds}. */
    default void wasReset() {}
}
