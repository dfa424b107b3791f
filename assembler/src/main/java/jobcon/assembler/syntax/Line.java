package jobcon.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One parsed line. A line with a syntax error still has its tokens and labels, and an unreadable statement.
 *
 * @param code the line without its comment, with each run of spaces collapsed to one
 */
public record Line(
        TokenizedLine tokens,
        List<Expr.Name<Columns>> labels,
        @Nullable Statement statement,
        @Nullable Mistake mistake,
        String code) {
    public boolean is(Directive directive) {
        return tokens.is(directive);
    }

    Line labelsOnly() {
        return new Line(tokens, labels, null, null, code);
    }
}
