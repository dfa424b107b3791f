package jobcon.ide.service.playtest.search;

/** A set of well-mixed 64-bit keys, with open addressing. A run looks up each job at each sample, so boxing would be slow. */
final class KeySet {
    private long[] table = new long[256];
    private int size;

    /** Returns whether the key is new. */
    boolean add(long key) {
        long stored = key == 0 ? 1 : key;
        int mask = table.length - 1;
        int index = (int) (stored ^ stored >>> 32) & mask;
        while (table[index] != 0) {
            if (table[index] == stored) {
                return false;
            }
            index = (index + 1) & mask;
        }
        table[index] = stored;
        if (++size > table.length / 2) {
            grow();
        }
        return true;
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        size = 0;
        for (long key : old) {
            if (key != 0) {
                add(key);
            }
        }
    }
}
