package jobcon.vm.engine;

import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;

/** Callbacks from a {@link FrameDriver}. By default, a run continues after a watchdog reset or a DEBUG_EXIT write. */
public interface FrameListener {
    FrameListener NONE = new FrameListener() {};

    /** The machine is about to begin a frame with this input. Called once per frame. */
    default void frameBegins(Machine machine, FrameInput input) {}

    /** The watchdog has reset the machine: see {@link Machine#watchdogReport}. Returns whether to continue. */
    default boolean watchdogReset(Machine machine) {
        return true;
    }

    /** The program has written DEBUG_EXIT: see {@link Machine#exitValue}. Returns whether to continue. */
    default boolean exited(Machine machine) {
        return true;
    }

    /** The machine has finished a frame, or has stopped inside a frame. */
    default void reached(Machine machine) {}
}
