package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The cells of a track that have made equal progress. */
final class Level {
    final Track track;
    final long[] progress;
    final List<Cell> cells = new ArrayList<>();
    /** The sum of the cells' weights. */
    long weight;

    Level(Track track, long[] progress) {
        this.track = track;
        this.progress = progress;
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
