package jobcon.vm.history.edit;

import java.util.Locale;
import java.util.Optional;
import jobcon.vm.core.FaultReport;
import jobcon.vm.history.Moment;

/** What is becoming of a new build. */
public sealed interface EditNews {
    /** For the user. */
    String text();

    /** Whether it should stay in sight. */
    default boolean lasts() {
        return this instanceof Replaying
                || this instanceof TooLong
                || (this instanceof Replayed replayed && replayed.eventful());
    }

    /** No replay is under way any more, and nothing has changed. */
    record Withdrawn() implements EditNews {
        @Override
        public String text() {
            return "";
        }
    }

    /** It is in the live machine. */
    record Swapped() implements EditNews {
        @Override
        public String text() {
            return "The edit is in the running game.";
        }
    }

    /** It needs a replay, but history has had to forget the first of the input. */
    record TooLong() implements EditNews {
        @Override
        public String text() {
            return "This edit needs a replay, but the run is too long for one. Start afresh to play it.";
        }
    }

    /** A replay is taking long enough to notice. */
    record Replaying(int frame, int frames) implements EditNews {
        @Override
        public String text() {
            return format("Replaying on the new build: frame %,d of %,d", frame, frames);
        }
    }

    /**
     * Its replay has taken the old run's place.
     *
     * @param afterInterventions whether the old run had swaps or edits of memory, which a replay does not repeat
     */
    record Replayed(
            int frames, Optional<Difference> difference, boolean afterInterventions, Optional<FaultReport> fault)
            implements EditNews {
        /** Whether there is a difference or a fault to see. */
        private boolean eventful() {
            return difference.isPresent() || fault.isPresent();
        }

        /** The end of the first frame that went otherwise. */
        public Moment place() {
            return Moment.before(difference.map(first -> first.frame() + 1).orElse(frames));
        }

        @Override
        public String text() {
            if (!eventful()) {
                return "Replayed: no variable differs.";
            }
            String stop = fault.map(report -> format("The replay stopped at a fault in frame %,d. ", report.frame()))
                    .orElse("");
            return (stop + difference.map(this::describe).orElse("")).strip();
        }

        private String describe(Difference first) {
            return format(
                            "First difference in frame %,d: %s is %s, and was %s.",
                            first.frame(), first.name(), first.now(), first.old())
                    + (afterInterventions ? " An earlier edit may be why." : "");
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
