package jobcon.vm.debug.reverse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.reverse.BackwardSearch.SeekTarget;
import jobcon.vm.engine.Moment;

/**
 * An undo stack of the latest consecutive steps, so that a step back undoes each exactly. The recording alone is
 * ambiguous: the line after a call is reached both by stepping over the call and from its {@code ret}.
 */
public final class StepUndoStack {
    private static final int KEPT = 1000;

    private final Deque<StepStart> steps = new ArrayDeque<>();

    private record StepStart(ReverseStepKind undoneBy, Moment moment, StopEvent stop, int level) {}

    /** Records the stop at which a step begins. */
    public void add(StepKind step, Moment moment, StopEvent stop, int level) {
        ReverseStepKind undoneBy = switch (step) {
            case INTO, OVER, OUT -> ReverseStepKind.LINE;
            case INTO_INSTRUCTION, OVER_INSTRUCTION -> ReverseStepKind.INSTRUCTION;
            case NEXT_FRAME -> ReverseStepKind.FRAME;
        };
        if (steps.size() == KEPT) {
            steps.removeFirst();
        }
        steps.add(new StepStart(undoneBy, moment, stop, level));
    }

    /** Pops the start of the last step, if this kind of reverse step undoes it. */
    Optional<SeekTarget> undo(ReverseStepKind back) {
        if (steps.isEmpty() || steps.getLast().undoneBy() != back) {
            return Optional.empty();
        }
        StepStart last = steps.removeLast();
        return Optional.of(
                new SeekTarget(last.moment(), controller -> controller.restoreStop(last.stop(), last.level())));
    }

    /** Called when the game moves other than by a step. */
    public void clear() {
        steps.clear();
    }
}
