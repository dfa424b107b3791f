package jobcon.ide.service.playtest.search;

/**
 * When each cell was first reached, counted in merged runs. An entry is written once, so a thread that asks about an earlier
 * time gets the same answer whatever has been merged since. Keys may collide, which only makes a new cell look known.
 */
final class DiscoveryTimes {
    private static final int SIZE = 1 << 20;

    /** 0 for never. */
    private final int[] times = new int[SIZE];

    private int now = 1;

    /** What was known at one time. Any thread may ask. */
    record Known(DiscoveryTimes source, int time) {
        boolean contains(long key) {
            int discovered = source.times[index(key)];
            return discovered != 0 && discovered < time;
        }
    }

    Known known() {
        return new Known(this, now);
    }

    void add(long key) {
        if (times[index(key)] == 0) {
            times[index(key)] = now;
        }
    }

    /** Call this after each merge. */
    void advance() {
        now = Math.min(now + 1, Integer.MAX_VALUE - 1);
    }

    private static int index(long key) {
        return (int) (key >>> 24) & (SIZE - 1);
    }
}
