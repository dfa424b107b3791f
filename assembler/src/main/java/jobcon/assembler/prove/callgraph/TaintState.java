package jobcon.assembler.prove.callgraph;

import java.util.stream.IntStream;
import jobcon.assembler.prove.cfg.RegisterCells;
import org.jspecify.annotations.Nullable;

/** The {@link RegisterTaint} of every cell and of the stack at one program point. Immutable, so that points can share it. */
public final class TaintState {
    public static final TaintState AT_ENTRY = new TaintState(
            IntStream.range(0, RegisterCells.COUNT)
                    .mapToLong(RegisterTaint::ofSource)
                    .toArray(),
            TaintStack.AT_ENTRY);

    private final long[] cells;
    private final int lost;
    public final TaintStack stack;

    TaintState(long[] cells, TaintStack stack) {
        this(cells, lostIn(cells), stack);
    }

    private TaintState(long[] cells, int lost, TaintStack stack) {
        this.cells = cells;
        this.lost = lost;
        this.stack = stack;
    }

    /** @param source a cell's index, or {@link RegisterCells#COUNT} plus a stack offset */
    public long get(int source) {
        return source < RegisterCells.COUNT ? cells[source] : stack.at(source - RegisterCells.COUNT);
    }

    public TaintState with(int mask, long taint) {
        long[] changed = cells;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int cell = Integer.numberOfTrailingZeros(rest);
            if (changed[cell] != taint) {
                changed = changed == cells ? cells.clone() : changed;
                changed[cell] = taint;
            }
        }
        return changed == cells
                ? this
                : new TaintState(changed, RegisterTaint.isLost(taint) ? lost | mask : lost & ~mask, stack);
    }

    public TaintState with(TaintStack other) {
        return other == stack ? this : new TaintState(cells, lost, other);
    }

    public int lost() {
        return lost;
    }

    private static int lostIn(long[] cells) {
        int lost = 0;
        for (int cell = 0; cell < RegisterCells.COUNT; cell++) {
            lost |= RegisterTaint.isLost(cells[cell]) ? 1 << cell : 0;
        }
        return lost;
    }

    /** The lattice join. Returns the same object {@code known} if {@code other} adds nothing. */
    public static TaintState join(@Nullable TaintState known, TaintState other) {
        if (known == null || known == other) {
            return other;
        }
        TaintState joined = known;
        for (int cell = 0; cell < RegisterCells.COUNT; cell++) {
            if (known.cells[cell] != other.cells[cell]) {
                joined = joined.with(1 << cell, RegisterTaint.join(known.cells[cell], other.cells[cell]));
            }
        }
        return joined.with(known.stack.join(other.stack));
    }
}
