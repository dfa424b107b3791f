package jobcon.vm.debug;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.machine.Timing;
import jobcon.vm.history.Moment;

/** A search backwards through the past. It works in slices, so that the machine's thread can take a pause meanwhile. */
interface Lookback {
    /** Frames in one slice, which takes some milliseconds. */
    int FRAMES_PER_SLICE = 600;

    /** The same, where every instruction is looked at. */
    int TRACED_FRAMES_PER_SLICE = 30;

    /** Searches one slice more. Gives where to stop, once that is known. */
    Optional<Landing> search();

    /** What is looked for is not at this moment, nor later. */
    Moment clearedFrom();

    /** @param show makes the stop, once the machine is at the moment */
    record Landing(Moment moment, Consumer<Session> show) {
        static Landing of(Moment moment, Stop.Reason reason, String message) {
            return new Landing(moment, session -> session.arrived(reason, message));
        }

        static Landing atStart(Moment start) {
            return of(start, Stop.Reason.PAUSE, "This is the start of the history.");
        }
    }

    /** After an instruction that ran over the end of its frame, nothing is left of that frame but to end it. */
    static Moment settled(Moment moment) {
        return moment.cycle() < Timing.CYCLES_PER_FRAME ? moment : Moment.before(moment.frame() + 1);
    }
}
