package jobcon.vm.debug;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import jobcon.vm.debug.Lookback.Landing;
import jobcon.vm.history.Moment;

/**
 * Where the last unbroken row of steps began, so that a step back undoes each exactly. The past alone cannot tell: the
 * line after a call is reached both over the call and from its {@code ret}.
 */
final class Footsteps {
    private static final int KEPT = 1000;

    private final Deque<Footstep> steps = new ArrayDeque<>();

    private record Footstep(Back undoneBy, Moment moment, Stop stop, int level) {}

    /** A step has begun at a stop. */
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

    /** Where the last step began, if it was of this kind. */
    Optional<Landing> undo(Back back) {
        if (steps.isEmpty() || steps.getLast().undoneBy() != back) {
            return Optional.empty();
        }
        Footstep last = steps.removeLast();
        return Optional.of(new Landing(last.moment(), session -> session.arrivedAt(last.stop(), last.level())));
    }

    /** The game has moved in another way. */
    void clear() {
        steps.clear();
    }
}
