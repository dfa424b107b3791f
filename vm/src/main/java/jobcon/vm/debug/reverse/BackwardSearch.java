package jobcon.vm.debug.reverse;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.engine.Moment;

/**
 * A search backwards through the recorded run. It works in slices, so that the machine's thread can handle a pause
 * command in between.
 */
interface BackwardSearch {
    /** Frames in one slice, which takes some milliseconds. */
    int FRAMES_PER_SLICE = 600;

    /** Frames in one slice when every instruction is traced. */
    int TRACED_FRAMES_PER_SLICE = 30;

    /** Searches the next slice. Returns where to stop, once that is known. */
    Optional<SeekTarget> search();

    /** The search has ruled out this moment and all later ones. */
    Moment clearedFrom();

    /**
     * The result of a search: the moment to seek to.
     *
     * @param show makes the stop, once the machine is at the moment
     */
    record SeekTarget(Moment moment, Consumer<ExecutionController> show) {
        static SeekTarget of(Moment moment, StopEvent.Reason reason, String message) {
            return new SeekTarget(moment, controller -> controller.stopAfterSeek(reason, message));
        }

        static SeekTarget atStart(Moment start) {
            return of(start, StopEvent.Reason.PAUSE, "This is the start of the history.");
        }
    }

    /** Normalises a moment that lies past the end of its frame to the start of the next frame. */
    static Moment normalized(Moment moment) {
        return moment.cycle() < MachineTiming.CYCLES_PER_FRAME ? moment : Moment.before(moment.frame() + 1);
    }
}
