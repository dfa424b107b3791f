package jobcon.ide.service.playtest.search;

/** The 64-bit hashes that name cells. */
final class Keys {
    private Keys() {}

    static long mix(long key, long value) {
        long mixed = (key * 0x9E3779B97F4A7C15L + value + 1) * 0xBF58476D1CE4E5B9L;
        return mixed ^ mixed >>> 29;
    }

    static long mix(long key, long[] values) {
        long mixed = key;
        for (long value : values) {
            mixed = mix(mixed, value);
        }
        return mixed;
    }

    /** A number below 128 for a 16-bit value: small values stay apart, and others share one of 8 steps in each power of two. */
    static int bucket(int value) {
        int shift = 28 - Integer.numberOfLeadingZeros(value);
        return value < 32 ? value : 8 + 8 * shift + (value >> shift);
    }
}
