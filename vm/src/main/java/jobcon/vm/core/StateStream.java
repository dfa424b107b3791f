package jobcon.vm.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A two-way serializer for snapshots. Each part of the machine lists its fields once, as {@code field =
 * stream.number(field, max)}, so saving and loading cannot disagree. Quick saves store these bytes, so a change to a
 * list, a {@code max} or the order of an enum is a new version of the format that the manual describes.
 */
final class StateStream {
    private static final int SPARE_CAPACITY = 2048;

    private byte[] state;
    private final boolean loading;
    private int position;

    private StateStream(byte[] state, boolean loading) {
        this.state = state;
        this.loading = loading;
    }

    /** @param expectedSize if this is exact, the state is written once and never copied */
    static StateStream saving(int expectedSize) {
        return new StateStream(new byte[expectedSize], false);
    }

    /** Loading throws {@link IllegalArgumentException} at anything that no machine could have saved. */
    static StateStream loading(byte[] state) {
        return new StateStream(state, true);
    }

    byte[] saved() {
        return position == state.length ? state : Arrays.copyOf(state, position);
    }

    boolean loading() {
        return loading;
    }

    /** A number from 0 to {@code max}, in as few bytes as that needs. */
    int number(int value, int max) {
        int carried = transferBytes(value, max <= 0xFF ? 1 : max <= 0xFFFF ? 2 : 4);
        require(carried >= 0 && carried <= max, "a number out of range");
        return carried;
    }

    int bits(int value) {
        return transferBytes(value, 4);
    }

    long counter(long value) {
        long low = bits((int) value) & 0xFFFFFFFFL;
        return (long) bits((int) (value >> 32)) << 32 | low;
    }

    boolean flag(boolean value) {
        return number(value ? 1 : 0, 1) == 1;
    }

    <E extends Enum<E>> E choice(E value, E[] all) {
        return all[number(value.ordinal(), all.length - 1)];
    }

    void numbers(int[] values, int max) {
        for (int i = 0; i < values.length; i++) {
            values[i] = number(values[i], max);
        }
    }

    void bytes(byte[] array, int from, int to) {
        need(to - from);
        if (loading) {
            System.arraycopy(state, position, array, from, to - from);
        } else {
            System.arraycopy(array, from, state, position, to - from);
        }
        position += to - from;
    }

    String text(String value, int maxBytes) {
        byte[] encoded = value.getBytes(UTF_8);
        encoded = Arrays.copyOf(encoded, number(encoded.length, maxBytes));
        bytes(encoded, 0, encoded.length);
        String text = new String(encoded, UTF_8);
        require(Arrays.equals(text.getBytes(UTF_8), encoded), "a text that is not UTF-8");
        return text;
    }

    void require(boolean condition, String flaw) {
        if (!condition) {
            throw new IllegalArgumentException(flaw);
        }
    }

    private int transferBytes(int value, int length) {
        need(length);
        int carried = 0;
        for (int shift = 0; shift < 8 * length; shift += 8) {
            if (loading) {
                carried |= (state[position++] & 0xFF) << shift;
            } else {
                state[position++] = (byte) (value >> shift);
            }
        }
        return loading ? carried : value;
    }

    private void need(int length) {
        if (!loading && state.length - position < length) {
            state = Arrays.copyOf(state, state.length + length + SPARE_CAPACITY);
        }
        require(state.length - position >= length, "too few bytes");
    }
}
