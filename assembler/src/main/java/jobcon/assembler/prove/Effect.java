package jobcon.assembler.prove;

import org.jspecify.annotations.Nullable;

/** What a routine does to the registers, in terms of what it was entered with. It only grows. */
final class Effect {
    /** The {@linkplain Taint#sources sources} that it may use. */
    int needs;

    /** For each of those, a node that does. */
    final @Nullable Node[] users = new Node[Taint.SOURCES];

    /** What it returns with, when C is clear and when C is set; null if it never returns so. */
    final @Nullable Holdings[] exits = new Holdings[2];

    /** The {@link Cells} that it may not give back as they were. */
    int changes() {
        int changes = 0;
        for (Holdings exit : exits) {
            for (int cell = 0; exit != null && cell < Cells.COUNT; cell++) {
                changes |= exit.get(cell) == Taint.ofSource(cell) ? 0 : 1 << cell;
            }
        }
        return changes;
    }

    /** The sources that some cells may be made from when it returns, or that it uses on the way. */
    int inputsOf(int cells) {
        int inputs = needs;
        for (Holdings exit : exits) {
            for (int cell = 0; exit != null && cell < Cells.COUNT; cell++) {
                inputs |= (cells >> cell & 1) == 0 ? 0 : Taint.sources(exit.get(cell));
            }
        }
        return inputs;
    }

    /**
     * A caller's holdings after one of the exits.
     *
     * @param lost what stands for a value that the routine loses
     */
    static Holdings apply(Holdings exit, Holdings caller, long lost) {
        long[] cells = new long[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            cells[cell] = substitute(exit.get(cell), caller, lost);
        }
        Pushed stack = caller.stack;
        for (int offset = 0; exit.stack != Pushed.AT_ENTRY && offset < Taint.STACK_BYTES; offset++) {
            long taint = exit.stack.at(offset);
            if (taint != Pushed.AT_ENTRY.at(offset)) {
                stack = stack.with(offset, Pushed.whole(substitute(taint, caller, lost)));
            }
        }
        return Holdings.of(cells, stack);
    }

    private static long substitute(long taint, Holdings caller, long lost) {
        long result = Taint.isLost(taint) ? lost : taint & Taint.GOOD;
        for (int rest = Taint.sources(taint); rest != 0; rest &= rest - 1) {
            result = Taint.join(result, caller.get(Integer.numberOfTrailingZeros(rest)));
        }
        return result;
    }
}
