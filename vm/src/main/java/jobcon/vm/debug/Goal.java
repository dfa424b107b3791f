package jobcon.vm.debug;

import jobcon.spec.machine.Slots;
import jobcon.vm.core.Probe;
import org.jspecify.annotations.Nullable;

/** The end condition of a step in progress. It is notified of every executed instruction, turn and interrupt. */
interface Goal extends Probe {
    /** A marker: the {@link Session} stops at the end of the frame. */
    Goal END_OF_FRAME = pc -> null;

    /** A marker for a {@link Lookback} in progress: the game is neither stopped nor running. */
    Goal BACKWARDS = pc -> null;

    /** Returns the stop to make if the step ends before the instruction at {@code pc}; otherwise null. */
    @Nullable
    Halt reached(int pc);

    /** The job that the step follows, or {@link Slots#NONE}. */
    default int job() {
        return Slots.NONE;
    }

    static Halt done(int level) {
        return new Halt(Stop.Reason.STEP, "Stepped.", level);
    }
}
