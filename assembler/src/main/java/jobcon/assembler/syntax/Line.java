package jobcon.assembler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One parsed line.
 *
 * @param code the line without its comment, with each run of spaces made one
 * @param tokens how many it has, commas aside
 */
public record Line(
        List<Expr.Name<Columns>> labels,
        @Nullable Statement statement,
        @Nullable Mistake mistake,
        String code,
        int tokens) {

    /** The name of its directive, even if the rest cannot be read; otherwise empty. */
    public String directive() {
        if (statement instanceof Statement.Directive directive) {
            return directive.name();
        }
        return statement instanceof Statement.Unreadable unreadable ? unreadable.directive() : "";
    }

    Line labelsOnly() {
        return new Line(labels, null, null, code, tokens);
    }
}
