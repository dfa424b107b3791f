package jobcon.assembler.expand;

import jobcon.assembler.model.BuildAborted;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;

/** Counts the statements, tokens and nesting depth of an expansion, and aborts the build when one exceeds its limit. */
final class Budget {

    private int statements;
    private long tokens;
    private int depth;

    boolean hasRoomFor(int moreStatements, int moreTokens) {
        return statements + moreStatements <= Limits.STATEMENTS && tokens + moreTokens <= Limits.TOKENS;
    }

    Budget copy() {
        Budget copy = new Budget();
        copy.statements = statements;
        copy.tokens = tokens;
        return copy;
    }

    /** The token count of a node, excluding its children. */
    static int tokensOf(Expr<?> expr) {
        return expr instanceof Expr.Text<?> text ? Math.max(1, text.value().length()) : 1;
    }

    void statement(Site site) {
        if (++statements > Limits.STATEMENTS) {
            throw stop(site, "the program comes to more than " + Limits.grouped(Limits.STATEMENTS) + " statements");
        }
    }

    void tokens(Site site, int count) {
        tokens += count;
        if (tokens > Limits.TOKENS) {
            throw stop(site, "the program comes to more than " + Limits.grouped(Limits.TOKENS) + " tokens");
        }
    }

    /** Runs the expansion of a block's or macro's body. */
    void nested(Site site, Runnable body) {
        if (depth == Limits.BLOCK_DEPTH) {
            throw stop(site, "macros and blocks are nested more than " + Limits.BLOCK_DEPTH + " deep");
        }
        depth++;
        try {
            body.run();
        } finally {
            depth--;
        }
    }

    BuildAborted stop(Site site, String message) {
        return new BuildAborted(new Problem("limit", site, message));
    }
}
