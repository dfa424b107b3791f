package jobcon.vm.debug;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.machine.Timing;
import jobcon.vm.history.Moment;

/**
 * A search backwards through the recorded run. It works in slices, so that the machine's thread can handle a pause
 * command in between.
 */
interface Lookback {
    /** Frames in one slice, which takes some milliseconds. */
    int FRAMES_PER_SLICE = 600;

    /** Frames in one slice when every instruction is traced. */
    int TRACED_FRAMES_PER_SLICE = 30;

    /** Searches the next slice. Returns where to stop, once that is known. */
    Optional<Landing> search();

    /** The search has ruled out this moment and all later ones. */
    Moment clearedFrom();

    /**
     * The result of a search: the moment to seek to.
     *
     * @param show makes the stop, once the machine is at the moment
     */
    record Landing(Moment moment, Consumer<Session> show) {
        static Landing of(Moment moment, Stop.Reason reason, String message) {
            return new Landing(moment, session -> session.arrived(reason, message));
        }

        static Landing atStart(Moment start) {
            return of(start, Stop.Reason.PAUSE, "This is the start of the history.");
        }
    }

    /** Normalises a moment that lies past the end of its frame to the start of the next frame. */
    static Moment settled(Moment moment) {
        return moment.cycle() < Timing.CYCLES_PER_FRAME ? moment : Moment.before(moment.frame() + 1);
    }
}
