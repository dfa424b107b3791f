package jobcon.ide.service.playtest.search;

/**
 * One run to play. Its result depends on nothing else, so any thread may play it.
 *
 * @param frames the planned length. A setback may cut the run short, and a new cell extends it
 * @param limit the most frames that it may take
 * @param counter the variable that the run treats as progress, or {@link #NO_COUNTER}
 * @param compares whether to measure comparisons, which is slower
 * @param findsAvatar whether to look for the sprite that answers the pad
 */
record Task(
        State start,
        long seed,
        PlayStyle style,
        int dip,
        int frames,
        int limit,
        int counter,
        boolean compares,
        boolean findsAvatar,
        GameModel model,
        DiscoveryTimes.Known known) {
    static final int NO_COUNTER = -1;

    Task restyled(PlayStyle newStyle, int newFrames) {
        return new Task(start, seed, newStyle, dip, newFrames, limit, counter, compares, findsAvatar, model, known);
    }
}
