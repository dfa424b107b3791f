package jobcon.vm.core;

/** Hears what a machine does, through its {@link DebugPort}. It may look at the machine and stop it, but not change it. */
public interface Probe {
    Probe NONE = new Probe() {};

    /** A trapped or traced instruction is next. After a {@link DebugPort#stop} from here, it is announced again. */
    default void before(int pc) {}

    /** That instruction has run; or, while tracing, a turn has started or an interrupt has been entered. */
    default void after() {}

    /** While tracing: the CPU or the job controller reads these bytes. Fetching an instruction does not count. */
    default void reads(int address, int length) {}

    /** The same, before they are written. */
    default void writes(int address, int length) {}

    default void interruptBegins() {}

    default void turnBegins(int slot) {}

    /** The cycles of the turn's last instruction have passed. */
    default void turnEnded(int slot) {}

    default void jobStarted(int slot) {}

    /** It is about to start again, as a job of this kind. */
    default void jobBecomes(int slot, int kind) {}

    /** It exits or is killed, and is still in its slot. */
    default void jobEnds(int slot) {}

    /** The machine has been reset, which ends every job with no other word. */
    default void wasReset() {}
}
