package jobcon.assembler.eval;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Finds the symbols in an expression, expanding constants. */
public final class ExpressionSymbols {
    /** Which symbols count. */
    public enum Mode {
        /** Those whose values are used: both a variable and its field, but nothing inside {@code sizeof}. */
        DEPENDENCIES,
        /** The last name of each dotted path, wherever the path stands. */
        LAST_NAMES
    }

    private final SymbolResolver resolver;
    private final Mode mode;
    private final Map<Symbol.Constant, Set<Symbol>> ofConstant = new HashMap<>();

    public ExpressionSymbols(SymbolResolver resolver, Mode mode) {
        this.resolver = resolver;
        this.mode = mode;
    }

    /** Whether an expression is {@code sizeof} or {@code defined}, which do not use a symbol's value. */
    public static boolean isQuery(Expr<SourceSite> expr) {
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
            // The empty set ends a cycle of constants.
            if (ofConstant.putIfAbsent(constant, Set.of()) == null) {
                ofConstant.put(constant, in(constant.value));
            }
            found.addAll(ofConstant.getOrDefault(constant, Set.of()));
            return;
        }
        boolean dependsOnParts = (symbol == null || symbol instanceof Symbol.Field) && !isQuery(expr);
        if (mode == Mode.DEPENDENCIES ? dependsOnParts : symbol == null) {
            List<Expr<SourceSite>> parts = expr.parts();
            for (int i = 0; i < parts.size(); i++) {
                collect(parts.get(i), found);
            }
        }
        if (symbol != null) {
            found.add(symbol);
        }
    }
}
