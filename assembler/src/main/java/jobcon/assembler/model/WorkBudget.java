package jobcon.assembler.model;

import jobcon.assembler.syntax.Limits;

/**
 * Counts the work that a program's length does not bound, where one large thing is used many times. A step is about the
 * time of one operator, or a few bytes kept. It is a count and not a clock, so every computer refuses the same programs.
 */
public final class WorkBudget {
    /** For each name, field or jump target that is kept. */
    public static final int TO_KEEP = 20;

    /** The steps have run out. */
    public static final class Spent extends RuntimeException {
        private final transient Site site;

        private Spent(Site site) {
            super(null, null, false, false);
            this.site = site;
        }

        public Problem problem() {
            return new Problem("limit", site, "the build takes more than " + Limits.grouped(Limits.STEPS) + " steps")
                    .help("look for something large that is used in a .repeat, in a macro or in many places");
        }
    }

    private long left = Long.MAX_VALUE;

    /** From here to {@link #stopCounting}, {@link #spend} throws once it has passed the limit. */
    public void startCounting() {
        left = Limits.STEPS;
    }

    public void stopCounting() {
        left = Long.MAX_VALUE;
    }

    public void spend(Site site, long steps) {
        left -= steps;
        if (left < 0) {
            throw new Spent(site);
        }
    }
}
