package jobcon.vm.engine;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Moment;

/** What a {@link Cabinet} gives out. Calls come on the machine's thread, so they must not wait, nor keep an array. */
public interface CabinetListener {
    /** A cartridge is powered on: the next input is that of frame 0. */
    default void started(Cartridge cartridge, byte[] savedData) {}

    /** A quick save has brought its own build of the game or, if false, the current build is back. */
    default void otherBuild(boolean running) {}

    /** A frame begins for the first time. Going through the recorded past again tells of no input and no output. */
    default void input(FrameInput input) {}

    /** A new future starts here: what was told of later moments no longer counts. */
    default void futureDropped(Moment now) {}

    /** A frame has been played, or stepped through. Rewinding plays none. */
    default void frameEnded(Machine machine) {}

    default void debugOut(int value) {}

    /** Every frame's samples, unless the game is paused. */
    default void sound(short[] samples) {}

    /** The newest picture. Those of frames that were run to catch up are skipped. */
    default void picture(int[] pixels) {}

    /** The machine has stopped at a fault or, if empty, is running again. */
    default void fault(Optional<FaultReport> report) {}

    default void watchdog(FaultReport report) {}

    /** The first write to DEBUG_EXIT since power-on. Play goes on. */
    default void exited(int value) {}

    /** Something in the status has changed. While the game runs, the frame number alone is no change. */
    default void status(Status status) {}

    default void frameLimitReached() {}

    /** Saved data cannot be read or written, or Jobcon itself has failed. This one may come on any thread. */
    default void problem(String message) {}

    /** A run's saved data will never reach its file. {@link #problem} has said why. It may come on any thread. */
    default void savedDataLost() {}

    /** @param frames how many have been run since power-on */
    record Status(boolean paused, boolean replaying, int dip, int frames) {}
}
