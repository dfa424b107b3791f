package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.SyntaxNode;

/** What is needed to expand one block's body again, and to check that the rest of the program is not affected. */
final class BlockRecord {
    /** The steps of expansion that a block takes part in. Each ends for all blocks before the next starts. */
    enum Phase {
        BODY,
        DEFERRED,
        FLOW,
        MENTIONS
    }

    /** Expands the lines inside a block. The frame is that of the block's first line. */
    interface Body {
        void expand(SyntaxNode node, ExpansionFrame frame);
    }

    /** A symbol that outlives the block's body, or a {@code .use}, with the segment that declared it. */
    record Declaration(Object declared, int segment) {}

    final Symbol.BlockSymbol block;
    final LineOrigin header;
    final Body body;
    final Charmap charmap;

    /** Whether it was expanded after the game was complete. */
    final boolean inTests;

    /** The number of items that the block's first line emits. */
    final int prologue;

    /** By phase. */
    final int[] segments = new int[Phase.values().length];

    final List<Declaration> declarations = new ArrayList<>(0);

    /** The latest version of the block's lines, and the frame of their file. */
    SyntaxNode node;

    ExpansionFrame frame;

    /** Whether the body does nothing but emit items and make {@link #declarations}. */
    boolean selfContained = true;

    /** Whether the next build must expand it: it has been edited, had a problem, or was left half expanded. */
    boolean dirty;

    /** How many of the declarations the current expansion has repeated. */
    int redeclared;

    BlockRecord(DirectiveCall call, Symbol.BlockSymbol block, Body body, Charmap charmap, boolean inTests) {
        this.block = block;
        this.body = body;
        header = call.site.origin();
        node = call.node;
        frame = call.frame;
        this.charmap = charmap;
        this.inTests = inTests;
        prologue = block.section.items.size();
    }

    /** Whether its code holds an error for layout to report, whose notes and fixes would not follow an edit. */
    boolean holdsProblem() {
        if (!block.section.library) {
            for (SectionItem item : block.section.items) {
                if (item instanceof SectionItem.Invalid) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean owns(int segment) {
        return Arrays.stream(segments).anyMatch(own -> own == segment);
    }
}
