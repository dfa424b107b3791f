package jobcon.spec.cart;

import java.util.Arrays;

/** An immutable byte array, compared by content. */
public final class ImmutableBytes {
    public static final ImmutableBytes EMPTY = new ImmutableBytes(new byte[0]);

    private final byte[] bytes;
    /** 0 until it is first needed. Threads that race compute the same value. */
    private int hash;

    private ImmutableBytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public static ImmutableBytes of(byte[] bytes) {
        return new ImmutableBytes(bytes.clone());
    }

    public int length() {
        return bytes.length;
    }

    /** The unsigned byte at an index. */
    public int get(int index) {
        return bytes[index] & 0xFF;
    }

    public void copyTo(byte[] destination, int at) {
        System.arraycopy(bytes, 0, destination, at, bytes.length);
    }

    public byte[] toArray() {
        return bytes.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ImmutableBytes that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        int known = hash;
        if (known == 0) {
            known = Arrays.hashCode(bytes);
            hash = known;
        }
        return known;
    }

    @Override
    public String toString() {
        return bytes.length + " bytes, hash " + Integer.toHexString(hashCode());
    }
}
