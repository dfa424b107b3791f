package jobcon.ide.service.playtest.search;

/**
 * One measure of progress, which sorts cells into levels.
 *
 * @param variable the index of a counter; otherwise {@link Task#NO_COUNTER}
 */
record Track(Kind kind, int variable) {
    static final Track HINTS = new Track(Kind.HINTS, Task.NO_COUNTER);
    static final Track GOAL = new Track(Kind.GOAL, Task.NO_COUNTER);
    static final Track ENDURANCE = new Track(Kind.ENDURANCE, Task.NO_COUNTER);
    static final Track NOVELTY = new Track(Kind.NOVELTY, Task.NO_COUNTER);

    static final Track COMPARISON = new Track(Kind.COMPARISON, Task.NO_COUNTER);

    enum Kind {
        /** The values of {@code .progress}; a single level if there are none. */
        HINTS,
        /** Nearness to the goal. */
        GOAL,
        /** A variable that looks like the number of a level, then the number of flags that are set. */
        COUNTER,
        /** Time in control of the avatar without a setback. */
        ENDURANCE,
        /** A single level, of the states that first showed some code or value. */
        NOVELTY,
        /** A single level, of the states that came closest to flipping a comparison. */
        COMPARISON
    }

    /** Whether the track keeps single discoveries, and no measure of progress. */
    boolean isOfNovelties() {
        return kind == Kind.NOVELTY || kind == Kind.COMPARISON;
    }

    long key(long[] level) {
        return Keys.mix(Keys.mix(kind.ordinal(), variable), level);
    }
}
