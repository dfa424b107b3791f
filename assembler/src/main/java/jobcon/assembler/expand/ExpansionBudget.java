package jobcon.assembler.expand;

import jobcon.assembler.model.BuildAborted;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;

/** Counts the statements, tokens and nesting depth of an expansion, and aborts the build when one exceeds its limit. */
final class ExpansionBudget {

    private int statements;
    private long tokens;
    private int depth;

    boolean hasRoomFor(int moreStatements, int moreTokens) {
        return statements + moreStatements <= BuildLimits.STATEMENTS && tokens + moreTokens <= BuildLimits.TOKENS;
    }

    ExpansionBudget copy() {
        ExpansionBudget copy = new ExpansionBudget();
        copy.statements = statements;
        copy.tokens = tokens;
        return copy;
    }

    /** The token count of a node, excluding its children. */
    static int tokensOf(Expr<?> expr) {
        return expr instanceof Expr.Text<?> text ? Math.max(1, text.value().length()) : 1;
    }

    void statement(SourceSite site) {
        if (++statements > BuildLimits.STATEMENTS) {
            throw BuildAborted.limit(
                    site,
                    "the program comes to more than " + BuildLimits.grouped(BuildLimits.STATEMENTS) + " statements");
        }
    }

    void tokens(SourceSite site, int count) {
        tokens += count;
        if (tokens > BuildLimits.TOKENS) {
            throw BuildAborted.limit(
                    site, "the program comes to more than " + BuildLimits.grouped(BuildLimits.TOKENS) + " tokens");
        }
    }

    /** Runs the expansion of a block's or macro's body. */
    void nested(SourceSite site, Runnable body) {
        if (depth == BuildLimits.BLOCK_DEPTH) {
            throw BuildAborted.limit(
                    site, "macros and blocks are nested more than " + BuildLimits.BLOCK_DEPTH + " deep");
        }
        depth++;
        try {
            body.run();
        } finally {
            depth--;
        }
    }
}
