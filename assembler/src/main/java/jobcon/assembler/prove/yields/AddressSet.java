package jobcon.assembler.prove.yields;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of addresses, stored as ranges. Most sets are a few bytes, or nearly all of memory. */
final class AddressSet {
    static final AddressSet EMPTY = new AddressSet(new int[0]);

    // Truth tables of the set operations. Bit 1 is for an address in this set alone, 2 in the other alone, 3 in both.
    private static final int UNION = 0b1110;
    private static final int INTERSECTION = 0b1000;
    private static final int DIFFERENCE = 0b0010;

    /** Strictly ascending: the start of a range, its exclusive end, the start of the next, and so on. */
    private final int[] bounds;

    private AddressSet(int[] bounds) {
        this.bounds = bounds;
    }

    static AddressSet of(int address) {
        return range(address, address + 1);
    }

    /** From {@code start} up to, but excluding, {@code end}. */
    static AddressSet range(int start, int end) {
        return start < end ? new AddressSet(new int[] {start, end}) : EMPTY;
    }

    boolean isEmpty() {
        return bounds.length == 0;
    }

    /** The lowest address of a set that is not empty. */
    int first() {
        return bounds[0];
    }

    int size() {
        int size = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            size += bounds[i + 1] - bounds[i];
        }
        return size;
    }

    boolean contains(int address) {
        return overlaps(address, address + 1);
    }

    /** Whether the set has an address from {@code start} up to, but excluding, {@code end}. */
    boolean overlaps(int start, int end) {
        for (int i = 0; i < bounds.length && bounds[i] < end; i += 2) {
            if (bounds[i + 1] > start) {
                return true;
            }
        }
        return false;
    }

    boolean intersects(AddressSet other) {
        return !intersection(other).isEmpty();
    }

    AddressSet union(AddressSet other) {
        return isEmpty() ? other : other.isEmpty() ? this : combine(other, UNION);
    }

    AddressSet intersection(AddressSet other) {
        return isEmpty() || other.isEmpty() ? EMPTY : combine(other, INTERSECTION);
    }

    AddressSet minus(AddressSet other) {
        return isEmpty() || other.isEmpty() ? this : combine(other, DIFFERENCE);
    }

    private AddressSet combine(AddressSet other, int truthTable) {
        int[] result = new int[bounds.length + other.bounds.length];
        int length = 0;
        int i = 0;
        int j = 0;
        while (i < bounds.length || j < other.bounds.length) {
            int left = i < bounds.length ? bounds[i] : Integer.MAX_VALUE;
            int right = j < other.bounds.length ? other.bounds[j] : Integer.MAX_VALUE;
            i += left <= right ? 1 : 0;
            j += right <= left ? 1 : 0;
            // After an odd number of bounds, an address is inside a set.
            if ((truthTable >> ((i & 1) | (j & 1) << 1) & 1) != (length & 1)) {
                result[length++] = left < right ? left : right;
            }
        }
        return new AddressSet(Arrays.copyOf(result, length));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AddressSet that && Arrays.equals(bounds, that.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }
}
