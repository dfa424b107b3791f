package jobcon.vm.debug;

import jobcon.spec.machine.Slots;
import jobcon.vm.core.Probe;
import org.jspecify.annotations.Nullable;

/** A step under way. It hears of every instruction that really runs, and of turns and interrupts. */
interface Goal extends Probe {
    /** Stops when the frame is finished, which the {@link Session} sees to. */
    Goal END_OF_FRAME = pc -> null;

    /** Stands for a {@link Lookback}: the game is not stopped, but does not run either. */
    Goal BACKWARDS = pc -> null;

    /** Whether the step is over, now that this instruction is next. */
    @Nullable
    Halt reached(int pc);

    /** The job that the step stays with, or {@link Slots#NONE}. */
    default int job() {
        return Slots.NONE;
    }

    static Halt done(int level) {
        return new Halt(Stop.Reason.STEP, "Stepped.", level);
    }
}
