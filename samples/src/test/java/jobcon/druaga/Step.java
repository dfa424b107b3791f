package jobcon.druaga;

/** One aim of a plan. It keeps no state, so the search can take it up again at any frame. */
@FunctionalInterface
interface Step {
    int DONE = -1;
    int FAILED = -2;

    /** The pad for the next frame, or {@link #DONE} or {@link #FAILED}. */
    int pad(Moment now);
}
