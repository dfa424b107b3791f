package jobcon.spec.cart;

import java.util.Arrays;

/** An immutable byte array, compared by content. */
public final class Bytes {
    public static final Bytes EMPTY = new Bytes(new byte[0]);

    private final byte[] bytes;

    private Bytes(byte[] bytes) {
        this.bytes = bytes;
    }

    public static Bytes of(byte[] bytes) {
        return new Bytes(bytes.clone());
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
        return other instanceof Bytes that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return bytes.length + " bytes, hash " + Integer.toHexString(hashCode());
    }
}
