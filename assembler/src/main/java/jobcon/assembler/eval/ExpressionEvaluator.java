package jobcon.assembler.eval;

import java.util.Objects;
import java.util.function.Supplier;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.ConstantEvaluator;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.source.Fix;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Evaluates constant expressions, using the current contents of an {@link AddressTable}. */
public final class ExpressionEvaluator implements ConstantEvaluator {
    private final SymbolCache.Generation generation;
    private final SymbolCache<Long> constants;
    private final SymbolResolver resolver;
    private final TypeResolver types;
    private final OperandInspector operands;
    private final WorkBudget workBudget;
    private final AddressTable addresses;
    private final boolean expanding;
    private int depth;

    private ExpressionEvaluator(SymbolTable names, AddressTable addresses, boolean expanding, StableResults stable) {
        this.addresses = addresses;
        this.expanding = expanding;
        workBudget = names.workBudget();
        generation = new SymbolCache.Generation(workBudget);
        constants = new SymbolCache<>(generation, stable.constants);
        resolver = new SymbolResolver(names, stable, expanding);
        types = new TypeResolver(this, resolver, generation, stable);
        operands = new OperandInspector(this, names);
    }

    /** An evaluator for use while names are still being defined. */
    public static ExpressionEvaluator whileExpanding(SymbolTable names) {
        return new ExpressionEvaluator(names, AddressTable.EMPTY, true, new StableResults());
    }

    public static ExpressionEvaluator afterExpanding(SymbolTable names, AddressTable addresses, StableResults stable) {
        return new ExpressionEvaluator(names, addresses, false, stable);
    }

    public SymbolResolver resolver() {
        return resolver;
    }

    public WorkBudget workBudget() {
        return workBudget;
    }

    public AddressTable addresses() {
        return addresses;
    }

    public TypeResolver types() {
        return types;
    }

    public OperandInspector operands() {
        return operands;
    }

    /** Invalidates the cached failures, and the cached results that depend on addresses. */
    public void invalidate() {
        generation.now++;
    }

    /** Whether any evaluation has read an address since the previous call. */
    public boolean takeReadAddress() {
        return generation.take(SymbolCache.Generation.ADDRESS);
    }

    /**
     * Whether any evaluation since the previous call has read something that an edit to another block's body may change:
     * an address in a ROM, or the size of a block. The addresses of variables and the ids of jobs do not count.
     */
    public boolean takeReadVolatile() {
        return generation.take(SymbolCache.Generation.VOLATILE);
    }

    /** Like {@link #takeReadVolatile}, but the addresses of variables and the ids of jobs count too. */
    public boolean takeReadLayout() {
        return generation.take(SymbolCache.Generation.VOLATILE | SymbolCache.Generation.ALLOCATION);
    }

    /** If this is false, {@link #valueOf} throws. */
    public static boolean mayHaveValue(Symbol symbol) {
        return !(symbol instanceof Symbol.Struct
                || symbol instanceof Symbol.Enumeration
                || symbol instanceof Symbol.Count
                || symbol instanceof Symbol.Macro
                || symbol instanceof Symbol.Parameter
                || (symbol instanceof Symbol.Constant constant && constant.value instanceof Expr.Text));
    }

    @Override
    public long of(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Literal<SourceSite> literal) {
            workBudget.spend(expr.at(), 1);
            return literal.value();
        }
        enter(expr.at());
        try {
            return compute(expr);
        } finally {
            depth--;
        }
    }

    /** The offset of a path that starts with {@code me} or {@code spr}. */
    public long offsetOf(Expr<SourceSite> path) {
        if (path instanceof Expr.Name<SourceSite> name
                && (name.text().equals("me") || name.text().equals("spr"))) {
            return 0;
        }
        if (path instanceof Expr.Member<SourceSite> member && resolver.resolve(member) instanceof Symbol.Field field) {
            return offsetOf(member.owner()) + offsetInOwner(member, field);
        }
        return of(path);
    }

    /** The value of a bare symbol. A field's value is its offset in the struct that declares it. */
    public long valueOf(Symbol symbol, SourceSite use) {
        if (symbol instanceof Symbol.Constant constant) {
            return constants.get(constant, () -> of(constant.value));
        } else if (symbol instanceof Symbol.Label label) {
            return address(addresses.of(label), label, use);
        } else if (symbol instanceof Symbol.Builtin builtin) {
            return builtin.definition.value();
        } else if (symbol instanceof Symbol.Var variable) {
            generation.reads |= SymbolCache.Generation.ALLOCATION;
            return placed(addresses.of(variable), variable, use);
        } else if (symbol instanceof Symbol.BlockSymbol block) {
            return valueOfBlock(block, use);
        } else if (symbol instanceof Symbol.Computed computed) {
            return computed.value.applyAsLong(use);
        } else if (symbol instanceof Symbol.Field field) {
            return types.completeLayout(field.struct, use).offsetOf(field);
        }
        String name = symbol.name();
        throw new Problem("value", use, name + " has no value by itself")
                .help(
                        symbol instanceof Symbol.Struct
                                ? "write sizeof(" + name + "), or " + name + ".field for an offset"
                                : "write " + name + ".count, or one of its names")
                .replaceWith(symbol instanceof Symbol.Struct ? "sizeof(" + use.text() + ")" : use.text() + ".count");
    }

    public <T extends @Nullable Object> T nested(SourceSite site, Supplier<T> work) {
        enter(site);
        try {
            return work.get();
        } finally {
            depth--;
        }
    }

    /** Reads an address that layout may still move. */
    long address(int address, Symbol symbol, SourceSite use) {
        generation.reads |= SymbolCache.Generation.ADDRESS | SymbolCache.Generation.VOLATILE;
        return placed(address, symbol, use);
    }

    void mayChange() {
        generation.reads |= expanding ? SymbolCache.Generation.ADDRESS : 0;
    }

    void readsVolatile() {
        generation.reads |= SymbolCache.Generation.VOLATILE;
    }

    private void enter(SourceSite site) {
        workBudget.spend(site, 1);
        if (depth == BuildLimits.EVALUATION_DEPTH) {
            throw new Problem("limit", site, "this is at the end of too long a chain of definitions");
        }
        depth++;
    }

    private long compute(Expr<SourceSite> expr) {
        if (SymbolResolver.isPath(expr)) {
            return path(expr);
        } else if (expr instanceof Expr.Binary<SourceSite> binary) {
            return ExpressionOperators.binary(binary, this);
        } else if (expr instanceof Expr.Unary<SourceSite> unary) {
            if (unary.operator().equals("signed")) {
                throw new Problem("value", expr.at(), "signed marks a comparison that is made as the program runs")
                        .help("remove it: a constant has its own sign");
            }
            return ExpressionOperators.unary(unary.operator(), of(unary.operand()));
        } else if (expr instanceof Expr.Choice<SourceSite> choice) {
            return of(of(choice.condition()) != 0 ? choice.ifTrue() : choice.ifFalse());
        } else if (expr instanceof Expr.Call<SourceSite> call) {
            return BuiltinFunction.call(call, this);
        } else if (expr instanceof Expr.Reg<SourceSite> reg) {
            throw new Problem("value", expr.at(), reg.register().text() + " is a register, but a value is needed here")
                    .help("an expression is worked out when the program is built, not as it runs");
        } else if (expr instanceof Expr.Memory) {
            throw new Problem("value", expr.at(), "this is a place in memory, but a value is needed here")
                    .help("an expression is worked out when the program is built, not as it runs");
        }
        Problem problem = new Problem("value", expr.at(), "this is a string, but a number is needed here")
                .help("a single character goes in single quotes, and a string goes in .text");
        String written = expr.at().text();
        throw written.matches("\"[^']\"") ? problem.replaceWith(written.replace('"', '\'')) : problem;
    }

    private long path(Expr<SourceSite> path) {
        Symbol symbol = resolver.resolve(path);
        if (symbol instanceof Symbol.Count count) {
            mayChange();
            return types.countOf(count.counted);
        }
        if (SymbolResolver.rootOf(path).equals("me")) {
            String text = path.at().text();
            throw new Problem("operand", path.at(), text + " is a place in the work area, not a value")
                    .help("write [" + text + "] for what it holds, or lea x, [" + text + "] for its address")
                    .fix(Fix.brackets(path.at().location()));
        }
        if (path instanceof Expr.Member<SourceSite> member && symbol instanceof Symbol.Field field) {
            boolean stored = resolver.target(member.owner()) instanceof Symbol.Typed;
            return (stored ? of(member.owner()) : 0) + offsetInOwner(member, field);
        }
        return valueOf(symbol, path.at());
    }

    private long offsetInOwner(Expr.Member<SourceSite> member, Symbol.Field field) {
        Symbol.Struct struct = Objects.requireNonNull(resolver.container(resolver.target(member.owner())));
        return types.completeLayout(struct, member.at()).offsetOf(field);
    }

    private long valueOfBlock(Symbol.BlockSymbol block, SourceSite use) {
        if (!block.isJob()) {
            long start = address(addresses.startOf(block.section), block, use);
            return block.section.inDataRom() ? start / MemoryMap.DATA_BLOCK_UNIT : start;
        }
        generation.reads |= SymbolCache.Generation.ALLOCATION;
        int kindId = addresses.kindIdOf(block);
        if (kindId != Symbol.UNPLACED) {
            return kindId;
        }
        Expr<SourceSite> id = block.options.get("id");
        if (id == null) {
            throw new Problem("value", use, "the id of " + block.name() + " is not chosen yet")
                    .help("give the job one, as in id = 1");
        }
        return constants.get(block, () -> of(id));
    }

    private static long placed(int address, Symbol symbol, SourceSite use) {
        if (address == Symbol.UNPLACED) {
            throw new Problem("value", use, "the address of " + symbol.name() + " is not known yet")
                    .help(".if, .repeat, array lengths and options cannot depend on an address; .assert can");
        }
        return address;
    }
}
