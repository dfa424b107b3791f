package jobcon.assembler.expand;

import java.util.Map;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.LocalScope;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

/**
 * The context in which lines are expanded: their file, scope and macro arguments.
 *
 * @param parameters the values of macro parameters and repeat counters, by name
 * @param macro the macro whose body this is
 */
record ExpansionFrame(
        SourceFile file,
        LocalScope scope,
        LineOrigin.@Nullable Cause cause,
        Map<String, Binding> parameters,
        @Nullable Symbol macro) {

    /** A parameter's value, with its token count and depth so that each substitution can be checked against the limits. */
    record Binding(Symbol parameter, Expr<SourceSite> value, int tokens, int depth) {
        static Binding of(Symbol parameter, Expr<SourceSite> value) {
            int tokens = ExpansionBudget.tokensOf(value);
            int depth = 0;
            for (Expr<SourceSite> part : value.parts()) {
                Binding inner = of(parameter, part);
                tokens += inner.tokens();
                depth = Math.max(depth, inner.depth());
            }
            return new Binding(parameter, value, tokens, depth + 1);
        }
    }

    LineOrigin origin(SyntaxNode node) {
        return new LineOrigin(file, node.number(), node.line().code(), scope, cause);
    }

    ExpansionFrame inside(Symbol.BlockSymbol block) {
        return new ExpansionFrame(file, scope.inner(block), cause, parameters, macro);
    }

    /** Whether these are a file's own lines, outside any block, macro or repeat. */
    boolean isTopLevel() {
        return scope.block() == null && (cause == null || cause.kind() == LineOrigin.Cause.Kind.INCLUDE);
    }
}
