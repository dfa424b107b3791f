package jobcon.assembler.prove;

import org.jspecify.annotations.Nullable;

/** A routine's effect on the registers, in terms of their values at entry. The summary grows monotonically. */
final class Effect {
    /** The lanes: a routine is analysed separately for C clear and for C set. */
    static final int CLEAR = 0;

    static final int SET = 1;
    static final int LANES = 2;

    /** The {@linkplain Taint#sources sources} that the routine may use. */
    int needs;

    /** For each needed source, a node that uses it. */
    final @Nullable Node[] users = new Node[Taint.SOURCES];

    /** The exit states for C clear and C set; null where the routine never returns with that carry. */
    final @Nullable Holdings[] exits = new Holdings[LANES];

    /** The {@link Cells} that the routine may not preserve. */
    int changes() {
        int changes = 0;
        for (Holdings exit : exits) {
            for (int cell = 0; exit != null && cell < Cells.COUNT; cell++) {
                changes |= exit.get(cell) == Taint.ofSource(cell) ? 0 : 1 << cell;
            }
        }
        return changes;
    }

    /** The sources that the routine uses, plus those that the given cells may derive from at its return. */
    int inputsOf(int cells) {
        int inputs = needs;
        for (Holdings exit : exits) {
            for (int cell = 0; exit != null && cell < Cells.COUNT; cell++) {
                inputs |= (cells >> cell & 1) == 0 ? 0 : Taint.sources(exit.get(cell));
            }
        }
        return inputs;
    }

    /** The caller's state after one of the exits.
     * @param lost the taint to give a value that the routine loses */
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
