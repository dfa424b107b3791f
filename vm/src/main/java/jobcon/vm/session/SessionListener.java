package jobcon.vm.session;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;

/**
 * Callbacks for the output and events of a {@link GameSession}. They run on the machine's thread, so they must not
 * block or retain an array.
 */
public interface SessionListener {
    /** A cartridge is powered on: the next input is that of frame 0. */
    default void started(Cartridge cartridge, byte[] savedData) {}

    /** If true, the build stored in a quick save is now running; if false, the current build is back. */
    default void otherBuild(boolean running) {}

    /** A frame begins for the first time. Replaying the recorded past reports no input and no output. */
    default void input(FrameInput input) {}

    /** The history after this moment was discarded, so events already reported for later moments are void. */
    default void futureDropped(Moment now) {}

    /** A frame has been played, or stepped through. Not called while rewinding. */
    default void frameEnded(Machine machine) {}

    default void debugOut(int value) {}

    /** Every frame's samples, unless the game is paused. */
    default void sound(short[] samples) {}

    /** The newest picture. Frames that were run only to catch up are not rendered. */
    default void picture(int[] pixels) {}

    /** The machine has stopped at a fault or, if empty, is running again. */
    default void fault(Optional<FaultReport> report) {}

    default void watchdog(FaultReport report) {}

    /** The first write to DEBUG_EXIT since power-on. Play continues. */
    default void exited(int value) {}

    /** The status has changed. While the game runs, a change of frame number alone is not reported. */
    default void status(Status status) {}

    default void frameLimitReached() {}

    /** Saved data cannot be read or written, or Jobcon itself has failed. May be called on any thread. */
    default void problem(String message) {}

    /** A run's saved data will never be written. {@link #problem} has reported why. May be called on any thread. */
    default void savedDataLost() {}

    /** @param frames the number of frames run since power-on */
    record Status(boolean paused, boolean replaying, int dip, int frames) {}
}
