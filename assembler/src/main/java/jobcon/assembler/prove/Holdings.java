package jobcon.assembler.prove;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The {@link Taint} of every cell and of the stack at one program point. Immutable, so that points can share it. */
final class Holdings {
    static final Holdings AT_ENTRY = new Holdings(
            IntStream.range(0, Cells.COUNT).mapToLong(Taint::ofSource).toArray(), Pushed.AT_ENTRY);

    private final long[] cells;
    final Pushed stack;

    private Holdings(long[] cells, Pushed stack) {
        this.cells = cells;
        this.stack = stack;
    }

    static Holdings of(long[] cells, Pushed stack) {
        return new Holdings(cells, stack);
    }

    /** @param source a cell's index, or {@link Cells#COUNT} plus a stack offset */
    long get(int source) {
        return source < Cells.COUNT ? cells[source] : stack.at(source - Cells.COUNT);
    }

    Holdings with(int mask, long taint) {
        long[] changed = cells;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int cell = Integer.numberOfTrailingZeros(rest);
            if (changed[cell] != taint) {
                changed = changed == cells ? cells.clone() : changed;
                changed[cell] = taint;
            }
        }
        return changed == cells ? this : new Holdings(changed, stack);
    }

    Holdings with(Pushed other) {
        return other == stack ? this : new Holdings(cells, other);
    }

    int lost() {
        int lost = 0;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            lost |= Taint.isLost(cells[cell]) ? 1 << cell : 0;
        }
        return lost;
    }

    /** The lattice join. Returns the same object {@code known} if {@code other} adds nothing. */
    static Holdings join(@Nullable Holdings known, Holdings other) {
        if (known == null || known == other) {
            return other;
        }
        Holdings joined = known;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            joined = joined.with(1 << cell, Taint.join(known.cells[cell], other.cells[cell]));
        }
        return joined.with(known.stack.join(other.stack));
    }
}
