package jobcon.assembler.model;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lexical scope of the {@code @names} in a file, block, macro expansion or repeat iteration. */
public final class LocalScope {
    private final @Nullable LocalScope parent;
    private final Symbol.@Nullable BlockSymbol block;
    private final boolean inTests;
    private final Map<String, Symbol> locals = new HashMap<>(0);

    private LocalScope(@Nullable LocalScope parent, Symbol.@Nullable BlockSymbol block, boolean inTests) {
        this.inTests = inTests;
        this.parent = parent;
        this.block = block;
    }

    public static LocalScope ofFile(Symbol.@Nullable BlockSymbol block) {
        return ofFile(block, false);
    }

    public static LocalScope ofFile(Symbol.@Nullable BlockSymbol block, boolean inTests) {
        return new LocalScope(null, block, inTests);
    }

    public LocalScope inner() {
        return new LocalScope(this, block, inTests);
    }

    public LocalScope inner(Symbol.BlockSymbol opened) {
        return new LocalScope(this, opened, inTests || opened.kind == Symbol.BlockSymbol.Kind.TEST);
    }

    /** Whether this is in a test, or in a file that only tests read. */
    public boolean inTests() {
        return inTests;
    }

    public Symbol.@Nullable BlockSymbol block() {
        return block;
    }

    Map<String, Symbol> locals() {
        return locals;
    }

    /** Finds a name that a segment up to the given one defined. */
    @Nullable
    Symbol find(String local, int segment) {
        Symbol symbol = locals.get(local);
        if (symbol != null && symbol.segment <= segment) {
            return symbol;
        }
        return parent == null ? null : parent.find(local, segment);
    }

    Stream<String> visibleNames(int segment) {
        return Stream.concat(
                locals.values().stream()
                        .filter(symbol -> symbol.segment <= segment)
                        .map(Symbol::name)
                        .filter(name -> !SymbolTable.isGenerated(name)),
                parent == null ? Stream.empty() : parent.visibleNames(segment));
    }
}
