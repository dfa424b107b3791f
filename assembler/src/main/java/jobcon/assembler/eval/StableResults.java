package jobcon.assembler.eval;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.DataType;

/**
 * The bindings, values and types that depend on no layout. Evaluators may share them for as long as the program's
 * declarations stay the same.
 */
public final class StableResults {
    final IdentityHashMap<Expr<SourceSite>, Symbol> bindings = new IdentityHashMap<>();
    final Map<Symbol.Struct, Map<String, Symbol>> fields = new HashMap<>();
    final Map<Symbol, Long> constants = new HashMap<>();
    final Map<Symbol, Long> sizes = new HashMap<>();
    final Map<Symbol, DataType> types = new HashMap<>();
    final Map<Symbol, StructLayout> layouts = new HashMap<>();
    final Map<Symbol, Optional<DataType.Scalar>> declarations = new HashMap<>();

    /** A measure of the memory in use, which includes the results for statements that edits have since replaced. */
    public int size() {
        return bindings.size() + constants.size() + sizes.size();
    }

    public boolean hasValue(Symbol.Constant constant) {
        return constants.containsKey(constant);
    }
}
