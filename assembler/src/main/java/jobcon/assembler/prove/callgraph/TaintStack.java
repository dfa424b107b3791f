package jobcon.assembler.prove.callgraph;

import java.util.Arrays;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.CpuFlag;
import org.jspecify.annotations.Nullable;

/**
 * An immutable stack of byte taints, as a linked list from the top. Each byte has a {@link RegisterTaint} per flag, in
 * case it holds {@code f}.
 */
public final class TaintStack {
    public static final int PARTS = CpuFlag.values().length;

    /** The sentinel under every stack, which acts as an endless run of valid bytes. */
    public static final TaintStack BOTTOM = new TaintStack(whole(RegisterTaint.VALID), null);

    public static final TaintStack AT_ENTRY = atEntry();

    public final long[] parts;
    private final @Nullable TaintStack below;

    private TaintStack(long[] parts, @Nullable TaintStack below) {
        this.parts = parts;
        this.below = below;
    }

    public static long[] whole(long taint) {
        return new long[] {taint, taint, taint, taint};
    }

    public static long merged(long[] parts) {
        return RegisterTaint.join(RegisterTaint.join(parts[0], parts[1]), RegisterTaint.join(parts[2], parts[3]));
    }

    public TaintStack push(long[] top) {
        return new TaintStack(top, this);
    }

    public TaintStack drop(int bytes) {
        TaintStack rest = this;
        for (int i = 0; i < bytes && rest.below != null; i++) {
            rest = rest.below;
        }
        return rest;
    }

    long at(int offset) {
        return merged(drop(offset).parts);
    }

    /** Whether the byte at this offset is tracked. */
    public boolean tracks(int offset) {
        return offset >= 0 && drop(offset).below != null;
    }

    public TaintStack with(int offset, long[] value) {
        if (below == null) {
            return this;
        }
        return offset == 0 ? below.push(value) : below.with(offset - 1, value).push(parts);
    }

    /** The lattice join, with the stacks aligned at their tops. Returns this same object if the other adds nothing. */
    TaintStack join(TaintStack other) {
        if (this == other || below == null || other.below == null) {
            return this;
        }
        TaintStack rest = below.join(other.below);
        long[] joined = new long[PARTS];
        for (int i = 0; i < PARTS; i++) {
            joined[i] = RegisterTaint.join(parts[i], other.parts[i]);
        }
        return rest == below && Arrays.equals(joined, parts) ? this : rest.push(joined);
    }

    private static TaintStack atEntry() {
        TaintStack stack = BOTTOM;
        for (int source = RegisterTaint.SOURCES - 1; source >= RegisterCells.COUNT; source--) {
            stack = stack.push(whole(RegisterTaint.ofSource(source)));
        }
        return stack;
    }
}
