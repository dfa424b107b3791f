package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/** Defers statements whose code depends on a forward reference. They are expanded last, and their output is inserted in source order. */
final class DeferredStatements {
    /** @param index the insertion point among the block's items that were not deferred */
    private record Deferred(int index, Charmap charmap, Runnable expand) {}

    private final ExpansionContext expansion;
    private final Map<Symbol.BlockSymbol, List<Deferred>> statements = new HashMap<>();
    private boolean sourceEnded;

    DeferredStatements(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    /**
     * Makes a decision and acts on it: immediately if possible, or else at the end of the source.
     *
     * @param decide must have no side effects, as it may run twice
     * @param fail is given the problem if there can be no decision
     */
    <T> void whenKnown(DirectiveCall call, Supplier<T> decide, Consumer<T> act, Consumer<Problem> fail) {
        whenKnown(call.site, call.block(), decide, act, fail);
    }

    <T> void whenKnown(
            SourceSite site,
            Symbol.@Nullable BlockSymbol block,
            Supplier<T> decide,
            Consumer<T> act,
            Consumer<Problem> fail) {
        if (sourceEnded || block == null || block.section.inDataRom() || expansion.output.isDeclaring()) {
            now(decide, act, fail);
            return;
        }
        now(() -> expansion.values.operands().tentatively(decide), act, problem -> {
            if (problem.code().equals("unknown-name")) {
                expansion.workBudget.spend(site, expansion.charmap.size());
                expansion.output.endRuns();
                Runnable expand = () -> now(decide, act, fail);
                statements
                        .computeIfAbsent(block, first -> new ArrayList<>())
                        .add(new Deferred(block.section.items.size(), expansion.charmap.copy(), expand));
            } else {
                fail.accept(problem);
            }
        });
    }

    static <T> void now(Supplier<T> decide, Consumer<T> act, Consumer<Problem> fail) {
        T decision;
        try {
            decision = decide.get();
        } catch (Problem problem) {
            fail.accept(problem);
            return;
        }
        act.accept(decision);
    }

    boolean hasSourceEnded() {
        return sourceEnded;
    }

    void expandAll(List<BlockRecord> blocks) {
        sourceEnded = true;
        Charmap last = expansion.charmap;
        for (BlockRecord record : blocks) {
            expansion.blocks.run(record, BlockRecord.Phase.DEFERRED, () -> {
                List<Deferred> deferred = statements.get(record.block);
                if (deferred != null) {
                    expandIn(record.block, deferred);
                }
            });
        }
        expansion.charmap = last;
    }

    /** Starts to defer again, for the tests or for edited blocks. */
    void restart() {
        statements.clear();
        sourceEnded = false;
    }

    /** Empties the block, and fills it again with its earlier items and the postponed ones in source order. */
    private void expandIn(Symbol.BlockSymbol block, List<Deferred> deferred) {
        List<SectionItem> items = expansion.program.itemsOf(block.section);
        List<SectionItem> earlier = List.copyOf(items);
        items.clear();
        int copied = 0;
        for (Deferred statement : deferred) {
            items.addAll(earlier.subList(copied, statement.index()));
            copied = statement.index();
            expansion.values.invalidate();
            expansion.charmap = statement.charmap();
            expansion.output.reopen(block, () -> expansion.problems.attempt(statement.expand()));
        }
        items.addAll(earlier.subList(copied, earlier.size()));
    }
}
