package jobcon.assembler.prove.callgraph;

import jobcon.assembler.prove.cfg.RegisterCells;
import org.jspecify.annotations.Nullable;

/** A routine's effect on the registers, in terms of their values at entry. The summary grows monotonically. */
public final class RegisterSummary {
    /** The lanes: a routine is analysed separately for C clear and for C set. */
    public static final int CLEAR = 0;

    public static final int SET = 1;
    public static final int LANES = 2;

    /** The {@linkplain RegisterTaint#sources sources} that the routine may use. */
    public int needs;

    /** For each needed source, a node that uses it. */
    public final @Nullable RoutineNode[] users = new RoutineNode[RegisterTaint.SOURCES];

    /** The exit states for C clear and C set; null where the routine never returns with that carry. */
    public final @Nullable TaintState[] exits = new TaintState[LANES];

    /** The {@link RegisterCells} that the routine may not preserve. */
    int changes() {
        int changes = 0;
        for (TaintState exit : exits) {
            for (int cell = 0; exit != null && cell < RegisterCells.COUNT; cell++) {
                changes |= exit.get(cell) == RegisterTaint.ofSource(cell) ? 0 : 1 << cell;
            }
        }
        return changes;
    }

    /** The sources that the routine uses, plus those that the given cells may derive from at its return. */
    public int inputsOf(int cells) {
        int inputs = needs;
        for (TaintState exit : exits) {
            for (int cell = 0; exit != null && cells != 0 && cell < RegisterCells.COUNT; cell++) {
                inputs |= (cells >> cell & 1) == 0 ? 0 : RegisterTaint.sources(exit.get(cell));
            }
        }
        return inputs;
    }

    /** The caller's state after one of the exits.
     * @param lost the taint to give a value that the routine loses */
    public static TaintState apply(TaintState exit, TaintState caller, long lost) {
        long[] cells = new long[RegisterCells.COUNT];
        for (int cell = 0; cell < RegisterCells.COUNT; cell++) {
            cells[cell] = substitute(exit.get(cell), caller, lost);
        }
        TaintStack stack = caller.stack;
        for (int offset = 0; exit.stack != TaintStack.AT_ENTRY && offset < RegisterTaint.STACK_BYTES; offset++) {
            long taint = exit.stack.at(offset);
            if (taint != TaintStack.AT_ENTRY.at(offset)) {
                stack = stack.with(offset, TaintStack.whole(substitute(taint, caller, lost)));
            }
        }
        return new TaintState(cells, stack);
    }

    private static long substitute(long taint, TaintState caller, long lost) {
        long result = RegisterTaint.isLost(taint) ? lost : taint & RegisterTaint.VALID;
        for (int rest = RegisterTaint.sources(taint); rest != 0; rest &= rest - 1) {
            result = RegisterTaint.join(result, caller.get(Integer.numberOfTrailingZeros(rest)));
        }
        return result;
    }
}
