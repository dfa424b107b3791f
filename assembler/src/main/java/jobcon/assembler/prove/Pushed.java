package jobcon.assembler.prove;

import java.util.Arrays;
import jobcon.spec.isa.Flag;
import org.jspecify.annotations.Nullable;

/** An immutable stack of byte taints, as a linked list from the top. Each byte has a {@link Taint} per flag, in case it holds {@code f}. */
final class Pushed {
    static final int PARTS = Flag.values().length;

    /** The sentinel under every stack, which acts as an endless run of valid bytes. */
    static final Pushed BOTTOM = new Pushed(whole(Taint.GOOD), null);

    /** The stack on entry to a routine. */
    static final Pushed AT_ENTRY = atEntry();

    final long[] parts;
    private final @Nullable Pushed below;

    private Pushed(long[] parts, @Nullable Pushed below) {
        this.parts = parts;
        this.below = below;
    }

    static long[] whole(long taint) {
        return new long[] {taint, taint, taint, taint};
    }

    static long merged(long[] parts) {
        return Taint.join(Taint.join(parts[0], parts[1]), Taint.join(parts[2], parts[3]));
    }

    Pushed push(long[] top) {
        return new Pushed(top, this);
    }

    Pushed drop(int bytes) {
        Pushed rest = this;
        for (int i = 0; i < bytes && rest.below != null; i++) {
            rest = rest.below;
        }
        return rest;
    }

    long at(int offset) {
        return merged(drop(offset).parts);
    }

    /** Whether the byte at this offset is tracked. */
    boolean holds(int offset) {
        return offset >= 0 && drop(offset).below != null;
    }

    Pushed with(int offset, long[] value) {
        if (below == null) {
            return this;
        }
        return offset == 0 ? below.push(value) : below.with(offset - 1, value).push(parts);
    }

    /** The lattice join, with the stacks aligned at their tops. Returns this same object if the other adds nothing. */
    Pushed join(Pushed other) {
        if (this == other || below == null || other.below == null) {
            return this;
        }
        Pushed rest = below.join(other.below);
        long[] joined = new long[PARTS];
        Arrays.setAll(joined, i -> Taint.join(parts[i], other.parts[i]));
        return rest == below && Arrays.equals(joined, parts) ? this : rest.push(joined);
    }

    private static Pushed atEntry() {
        Pushed stack = BOTTOM;
        for (int source = Taint.SOURCES - 1; source >= Cells.COUNT; source--) {
            stack = stack.push(whole(Taint.ofSource(source)));
        }
        return stack;
    }
}
