package jobcon.assembler.prove.cfg;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Finds the symbols whose addresses or values an expression depends on, expanding constants. */
public final class ExpressionSymbols {
    private final SymbolResolver resolver;
    private final Map<Symbol.Constant, Set<Symbol>> ofConstant = new HashMap<>();

    ExpressionSymbols(SymbolResolver resolver) {
        this.resolver = resolver;
    }

    /** Whether an expression is {@code sizeof} or {@code defined}, which do not use a symbol's value. */
    static boolean isQuery(Expr<SourceSite> expr) {
        return expr instanceof Expr.Call<SourceSite> call
                && (call.function().equalsIgnoreCase("sizeof")
                        || call.function().equalsIgnoreCase("defined"));
    }

    /** In source order, with a variable before its fields. */
    public Set<Symbol> in(Expr<SourceSite> expr) {
        Set<Symbol> found = new LinkedHashSet<>();
        collect(expr, found);
        return found;
    }

    boolean namesTable(Expr<SourceSite> expr) {
        return in(expr).stream().anyMatch(JumpTableReader::isTable);
    }

    /** The innermost variable or field that an operand names. */
    public Symbol.@Nullable Typed place(Expr<SourceSite> operand) {
        Symbol.Typed last = null;
        for (Symbol symbol : in(operand)) {
            last = symbol instanceof Symbol.Typed typed ? typed : last;
        }
        return last;
    }

    private void collect(Expr<SourceSite> expr, Set<Symbol> found) {
        Symbol symbol = resolver.find(expr);
        if (symbol instanceof Symbol.Constant constant) {
            if (!ofConstant.containsKey(constant)) {
                ofConstant.put(constant, Set.of());
                ofConstant.put(constant, in(constant.value));
            }
            found.addAll(ofConstant.getOrDefault(constant, Set.of()));
            return;
        }
        if ((symbol == null || symbol instanceof Symbol.Field) && !isQuery(expr)) {
            expr.parts().forEach(part -> collect(part, found));
        }
        if (symbol != null) {
            found.add(symbol);
        }
    }
}
