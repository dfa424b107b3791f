package jobcon.assembler.model;

import java.util.concurrent.CancellationException;
import jobcon.assembler.syntax.BuildLimits;

/**
 * Limits the work that a program's length does not bound, as when one large definition is used many times. A step is
 * about the time of one operator, or a few bytes of memory. Steps are counted instead of time, so that every computer
 * refuses the same programs.
 */
public final class WorkBudget {
    /** The steps charged for each name, field or jump target that is stored. */
    public static final int STEPS_PER_STORED_ITEM = 20;

    private boolean counting;
    private long left = BuildLimits.STEPS;
    private long peak;

    /** Starts a full budget. Work is free before this call and after {@link #stopCounting}. */
    public void startCounting() {
        peak = peak();
        counting = true;
        left = BuildLimits.STEPS;
    }

    public void stopCounting() {
        counting = false;
    }

    /** The steps charged since {@link #startCounting}. */
    public long spent() {
        return BuildLimits.STEPS - left;
    }

    /** The most steps of any one count since {@link #reset}. */
    public long peak() {
        return Math.max(peak, spent());
    }

    /** Starts the count of another build of the same program. */
    public void reset() {
        startCounting();
        peak = 0;
    }

    /** Charges for work that an earlier build did. */
    public void carryOver(long steps) {
        left -= steps;
    }

    /** Charges for work. Throws {@link BuildAborted} past the limit, and notices a cancelled build. */
    public void spend(SourceSite site, long steps) {
        if (!counting) {
            return;
        }
        checkCancelled();
        left -= steps;
        if (left < 0) {
            throw new BuildAborted(new Problem(
                            "limit",
                            site,
                            "the build takes more than " + BuildLimits.grouped(BuildLimits.STEPS) + " steps")
                    .help("look for something large that is used in a .repeat, in a macro or in many places"));
        }
    }

    static void checkCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
