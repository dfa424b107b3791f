package jobcon.assembler.model;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lexical scope of the {@code @names} in a file, block, macro expansion or repeat iteration. */
public final class Scope {
    private final @Nullable Scope parent;
    private final Symbol.@Nullable BlockName block;
    private final Map<String, Symbol> locals = new HashMap<>(0);

    private Scope(@Nullable Scope parent, Symbol.@Nullable BlockName block) {
        this.parent = parent;
        this.block = block;
    }

    public static Scope ofFile(Symbol.@Nullable BlockName block) {
        return new Scope(null, block);
    }

    public Scope inner() {
        return new Scope(this, block);
    }

    public Scope inner(Symbol.BlockName opened) {
        return new Scope(this, opened);
    }

    public Symbol.@Nullable BlockName block() {
        return block;
    }

    Map<String, Symbol> locals() {
        return locals;
    }

    @Nullable
    Symbol find(String local) {
        Symbol symbol = locals.get(local);
        return symbol != null || parent == null ? symbol : parent.find(local);
    }

    Stream<String> visibleNames() {
        return Stream.concat(locals.keySet().stream(), parent == null ? Stream.empty() : parent.visibleNames());
    }
}
