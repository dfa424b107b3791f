package jobcon.vm.history;

import java.util.Optional;
import java.util.OptionalInt;
import jobcon.vm.engine.Moment;

/**
 * A line of the log.
 *
 * @param number counts every line since power-on, from 0, so it shows which are new and how many were dropped
 * @param frame the frame in which the line began
 * @param moment just before the instruction that began the line; empty for a message that is not part of the run
 * @param address within the instruction that began the line; empty for a message of the debugger's
 * @param ended false while the game may still add to the line
 */
public record LogLine(
        long number,
        int frame,
        Optional<Moment> moment,
        Source source,
        String text,
        OptionalInt address,
        boolean ended) {
    public enum Source {
        /** Through {@code log}, a log point or DEBUG_OUT. The last such line may still grow. */
        GAME,
        NOTE,
        /** A fault, or a reset by the watchdog. */
        PROBLEM
    }
}
