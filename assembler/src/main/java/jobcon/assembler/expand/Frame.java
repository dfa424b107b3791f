package jobcon.assembler.expand;

import java.util.Map;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Scope;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Node;
import org.jspecify.annotations.Nullable;

/**
 * The context in which lines are expanded: their file, scope and macro arguments.
 *
 * @param parameters the values of macro parameters and repeat counters, by name
 * @param macro the macro whose body this is
 */
record Frame(
        SourceFile file,
        Scope scope,
        Origin.@Nullable Cause cause,
        Map<String, Binding> parameters,
        @Nullable Symbol macro) {

    /** A parameter's value, with its token count and depth so that each substitution can be checked against the limits. */
    record Binding(Symbol parameter, Expr<Site> value, int tokens, int depth) {
        static Binding of(Symbol parameter, Expr<Site> value) {
            int tokens = Budget.tokensOf(value);
            int depth = 0;
            for (Expr<Site> part : value.parts()) {
                Binding inner = of(parameter, part);
                tokens += inner.tokens();
                depth = Math.max(depth, inner.depth());
            }
            return new Binding(parameter, value, tokens, depth + 1);
        }
    }

    Origin origin(Node node) {
        return new Origin(file, node.number(), node.line().code(), scope, cause);
    }

    Frame inside(Symbol.BlockName block) {
        return new Frame(file, scope.inner(block), cause, parameters, macro);
    }
}
