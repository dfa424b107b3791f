package jobcon.assembler.eval;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.WorkBudget;
import org.jspecify.annotations.Nullable;

/** Caches one kind of result for each symbol, and detects circular definitions. */
final class SymbolCache<T> {
    /** Tracks what the cached results depend on. */
    static final class Generation {
        /** An address that branch relaxation may still move. */
        static final int ADDRESS = 1;
        /** Anything that an edit to another block's body may change, without moving a variable or kind id. */
        static final int VOLATILE = 2;
        /** A variable's address or a job's id. */
        static final int ALLOCATION = 4;

        final WorkBudget workBudget;

        /** Incremented whenever addresses move or names are defined. */
        int now;

        /** Which of the above have been read. */
        int reads;

        Generation(WorkBudget workBudget) {
            this.workBudget = workBudget;
        }

        /** Returns one of the flags, and clears it. */
        boolean take(int flag) {
            boolean read = (reads & flag) != 0;
            reads &= ~flag;
            return read;
        }
    }

    private static final int FOR_EVER = Integer.MAX_VALUE;

    private static final class Entry<T> {
        @Nullable
        T result;

        @Nullable
        Problem failure;

        int reads;
        int validUntil = FOR_EVER;
    }

    private final Generation generation;
    private final Map<Symbol, Entry<T>> entries = new HashMap<>();
    private final Map<Symbol, T> stable;

    /** @param stable the results that depend on no layout, which other evaluators of the program may share */
    SymbolCache(Generation generation, Map<Symbol, T> stable) {
        this.generation = generation;
        this.stable = stable;
    }

    T get(Symbol symbol, Supplier<T> work) {
        T known = stable.get(symbol);
        if (known != null) {
            return known;
        }
        Entry<T> entry = entries.get(symbol);
        if (entry == null || entry.validUntil < generation.now) {
            entry = new Entry<>();
            entries.put(symbol, entry);
            compute(entry, work);
            if (entry.reads == 0 && entry.result != null) {
                stable.put(symbol, entry.result);
            }
        }
        generation.reads |= entry.reads;
        if (entry.failure != null) {
            // Each throw takes as long as many operators.
            generation.workBudget.spend(symbol.site(), WorkBudget.STEPS_PER_STORED_ITEM);
            throw entry.failure;
        }
        if (entry.result == null) {
            // Whoever catches this has a result that depends on the order of evaluation.
            generation.reads |= Generation.VOLATILE;
            throw new Problem("value", symbol.site(), symbol.name() + " is defined in terms of itself");
        }
        return entry.result;
    }

    private void compute(Entry<T> entry, Supplier<T> work) {
        int outer = generation.reads;
        generation.reads = 0;
        try {
            entry.result = work.get();
        } catch (Problem problem) {
            entry.failure = problem;
        }
        entry.reads = generation.reads;
        entry.validUntil = (entry.reads & Generation.ADDRESS) != 0 || entry.failure != null ? generation.now : FOR_EVER;
        generation.reads = outer;
    }
}
