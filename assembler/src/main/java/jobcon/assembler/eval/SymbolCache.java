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
    /** Tracks which cached results depend on addresses that may still move. */
    static final class Generation {
        final WorkBudget workBudget;

        /** Incremented whenever addresses move or names are defined. */
        int now;
        /** Set when an address is read. */
        boolean readAddress;

        Generation(WorkBudget workBudget) {
            this.workBudget = workBudget;
        }
    }

    private static final int FOR_EVER = Integer.MAX_VALUE;

    private static final class Entry<T> {
        @Nullable
        T result;

        @Nullable
        Problem failure;

        boolean readAddress;
        int validUntil = FOR_EVER;
    }

    private final Generation generation;
    private final Map<Symbol, Entry<T>> entries = new HashMap<>();

    SymbolCache(Generation generation) {
        this.generation = generation;
    }

    T get(Symbol symbol, Supplier<T> work) {
        Entry<T> entry = entries.get(symbol);
        if (entry == null || entry.validUntil < generation.now) {
            entry = new Entry<>();
            entries.put(symbol, entry);
            compute(entry, work);
        }
        generation.readAddress |= entry.readAddress;
        if (entry.failure != null) {
            // Each throw takes as long as many operators.
            generation.workBudget.spend(symbol.site(), WorkBudget.STEPS_PER_STORED_ITEM);
            throw entry.failure;
        }
        if (entry.result == null) {
            throw new Problem("value", symbol.site(), symbol.name() + " is defined in terms of itself");
        }
        return entry.result;
    }

    private void compute(Entry<T> entry, Supplier<T> work) {
        boolean outer = generation.readAddress;
        generation.readAddress = false;
        try {
            entry.result = work.get();
        } catch (Problem problem) {
            entry.failure = problem;
        }
        entry.readAddress = generation.readAddress;
        entry.validUntil = entry.readAddress || entry.failure != null ? generation.now : FOR_EVER;
        generation.readAddress = outer;
    }
}
