package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** The cells of a track that have made equal progress. */
final class Level {
    private static final int BASE_PATIENCE = 8;
    private static final int PATIENCE_PER_CELL = 3;
    private static final double LEAST_PROMISE = 0.1;

    final Track track;
    final long[] progress;
    final List<Cell> cells = new ArrayList<>();
    /** The sum of the cells' weights. */
    long weight;

    /** The attempts whose states the level takes. */
    final Set<Long> attempts = new HashSet<>();
    /** The runs from this level since it last gained a cell. */
    int failures;

    Level(Track track, long[] progress) {
        this.track = track;
        this.progress = progress;
    }

    /** Whether the level's attempts seem to lead nowhere, so that another deserves a try. */
    boolean isStalled() {
        return failures > patience();
    }

    /** How far the level pushes the earlier ones down in rank: by 1 while it gains cells, and much less as a dead end. */
    double promise() {
        double stall = (double) failures / patience();
        return LEAST_PROMISE + (1 - LEAST_PROMISE) / (1 + stall * stall);
    }

    private int patience() {
        return BASE_PATIENCE + PATIENCE_PER_CELL * cells.size();
    }

    long reserveKey() {
        return ~track.key(progress);
    }

    Cell choose(SplittableRandom random) {
        long ticket = random.nextLong(weight);
        // The newest cells hold most of the weight.
        int index = cells.size();
        while (ticket >= 0) {
            ticket -= cells.get(--index).weight;
        }
        return cells.get(index);
    }
}
