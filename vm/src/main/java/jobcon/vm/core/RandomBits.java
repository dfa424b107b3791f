package jobcon.vm.core;

/** The integer hash function behind the RANDOM register and the noise wave. */
public final class RandomBits {
    private RandomBits() {}

    /** The manual's {@code mix(h)}. */
    public static int mix(int value) {
        int bits = (value ^ value >>> 16) * 0x85EBCA6B;
        bits = (bits ^ bits >>> 13) * 0xC2B2AE35;
        return bits ^ bits >>> 16;
    }
}
