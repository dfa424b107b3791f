package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.assembler.model.Segments;
import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Runs each phase of each block in a {@linkplain Segments segment} of its own, and records the block's effects on the
 * rest of the program. When a block is expanded again, it checks that those effects are the same.
 */
final class BlockRecorder {
    /** Bounds the memory for copies of the charmap. A block that gets none cannot be expanded again. */
    private static final int MOST_COPIED_CODES = 100_000;

    private final ExpansionContext expansion;
    private final Segments segments;
    private final List<BlockRecord> records = new ArrayList<>();
    private @Nullable BlockRecord open;
    private long copiedCodes;

    /** Whether the first expansion is over, so that blocks return to the segments that they have. */
    private boolean repeating;

    BlockRecorder(ExpansionContext expansion) {
        this.expansion = expansion;
        segments = expansion.program.segments;
    }

    /** In the order of their expansion. */
    List<BlockRecord> records() {
        return records;
    }

    boolean isRepeating() {
        return repeating;
    }

    /** Expands a block for the first time. */
    void expand(DirectiveCall call, Symbol.BlockSymbol block, BlockRecord.Body body) {
        copiedCodes += expansion.charmap.snapshotCost();
        boolean copied = copiedCodes <= MOST_COPIED_CODES;
        BlockRecord record = new BlockRecord(
                call, block, body, copied ? expansion.charmap.snapshot() : expansion.charmap, expansion.inTests);
        record.selfContained = copied;
        records.add(record);
        expansion.output.inBlock(
                block, () -> run(record, BlockRecord.Phase.BODY, () -> body.expand(call.node, call.frame)));
    }

    /** Takes back all that some blocks added to the program, and expands their bodies again. */
    void expandAgain(List<BlockRecord> blocks) {
        repeating = true;
        for (BlockRecord record : blocks) {
            FullBuildNeeded.unless(record.selfContained, "the block has effects outside it");
            Arrays.stream(record.segments).forEach(segments::clear);
        }
        for (BlockRecord record : blocks) {
            empty(record);
            expansion.charmap = record.charmap;
            expansion.output.reopen(
                    record.block,
                    () -> run(record, BlockRecord.Phase.BODY, () -> record.body.expand(record.node, record.frame)));
            record.block.workArea.complete = true;
        }
    }

    private void empty(BlockRecord record) {
        Symbol.BlockSymbol block = record.block;
        expansion.program.truncate(block.section, record.prologue);
        block.members().clear();
        block.allowed.clear();
        block.workArea.parts.clear();
        block.workArea.complete = false;
        record.redeclared = 0;
        for (BlockRecord.Declaration declaration : record.declarations) {
            if (declaration.declared() instanceof Symbol symbol) {
                expansion.symbols.withdraw(symbol);
            }
        }
    }

    void run(BlockRecord record, BlockRecord.Phase phase, Runnable step) {
        BlockRecord outer = open;
        int before = segments.current();
        if (!repeating) {
            record.segments[phase.ordinal()] = segments.begin();
        }
        segments.enter(record.segments[phase.ordinal()]);
        open = record;
        int reports = expansion.problems.reportCount();
        try {
            step.run();
            // The first expansion's warnings are repeated in every build, so they must stay true.
            record.selfContained &= repeating || expansion.problems.reportCount() == reports;
        } finally {
            open = outer;
            segments.enter(repeating ? before : segments.begin());
        }
    }

    /** Checks a block's declarations, once all its phases have run. */
    void complete(BlockRecord record) {
        boolean independent = record.declarations.stream()
                .noneMatch(declaration -> Declarations.dependsOnBody(declaration.declared()));
        if (repeating) {
            FullBuildNeeded.unless(
                    independent && record.redeclared == record.declarations.size(), "a declaration has changed");
        } else {
            record.selfContained &= independent;
        }
    }

    /** Must be called before a statement does anything that expanding its block again could not take back. */
    void beforeOutsideEffect(String reason) {
        FullBuildNeeded.unless(!repeating, reason);
        if (open != null) {
            open.selfContained = false;
        }
    }

    /** Notes a declaration, and returns the object to use for it: that of the block's first expansion. */
    <T> T declare(T declared, Class<T> type) {
        if (open == null) {
            return declared;
        }
        if (declared instanceof Symbol symbol && symbol.name().startsWith("@")) {
            if (!open.block.equals(symbol.site().origin().scope().block())) {
                beforeOutsideEffect("the block defines a name that was passed to its macro");
            }
            if (!(symbol instanceof Symbol.Var)) {
                return declared;
            }
        }
        if (!repeating) {
            open.declarations.add(new BlockRecord.Declaration(declared, segments.current()));
            return declared;
        }
        FullBuildNeeded.unless(open.redeclared < open.declarations.size(), "a declaration is new");
        BlockRecord.Declaration first = open.declarations.get(open.redeclared++);
        FullBuildNeeded.unless(
                first.segment() == segments.current() && Declarations.areSame(first.declared(), declared),
                "a declaration has changed");
        return type.cast(first.declared());
    }
}
