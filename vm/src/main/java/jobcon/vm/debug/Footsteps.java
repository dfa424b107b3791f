package jobcon.vm.debug;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import jobcon.vm.debug.Lookback.Landing;
import jobcon.vm.history.Moment;

/**
 * An undo stack of the latest consecutive steps, so that a step back undoes each exactly. The recording alone is
 * ambiguous: the line after a call is reached both by stepping over the call and from its {@code ret}.
 */
final class Footsteps {
    private static final int KEPT = 1000;

    private final Deque<Footstep> steps = new ArrayDeque<>();

    private record Footstep(Back undoneBy, Moment moment, Stop stop, int level) {}

    /** Records the stop at which a step begins. */
    void add(Step step, Moment moment, Stop stop, int level) {
        Back undoneBy = switch (step) {
            case INTO, OVER, OUT -> Back.LINE;
            case INTO_INSTRUCTION, OVER_INSTRUCTION -> Back.INSTRUCTION;
            case NEXT_FRAME -> Back.FRAME;
        };
        if (steps.size() == KEPT) {
            steps.removeFirst();
        }
        steps.add(new Footstep(undoneBy, moment, stop, level));
    }

    /** Pops the start of the last step, if this kind of reverse step undoes it. */
    Optional<Landing> undo(Back back) {
        if (steps.isEmpty() || steps.getLast().undoneBy() != back) {
            return Optional.empty();
        }
        Footstep last = steps.removeLast();
        return Optional.of(new Landing(last.moment(), session -> session.arrivedAt(last.stop(), last.level())));
    }

    /** Called when the game moves other than by a step. */
    void clear() {
        steps.clear();
    }
}
