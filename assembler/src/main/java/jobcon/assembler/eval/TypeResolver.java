package jobcon.assembler.eval;

import java.text.Normalizer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.MemoryMap;

/**
 * Computes the types of variables and fields, the layouts of structs, and the results of {@code sizeof} and
 * {@code count}.
 */
public final class TypeResolver {
    private static final int MOST_BYTES = MemoryMap.SIZE - 1;

    private final ExpressionEvaluator values;
    private final SymbolResolver resolver;
    private final SymbolCache<DataType> types;
    private final SymbolCache<StructLayout> layouts;
    private final SymbolCache<Long> sizes;
    private final SymbolCache<Optional<DataType.Scalar>> declarations;

    TypeResolver(
            ExpressionEvaluator values,
            SymbolResolver resolver,
            SymbolCache.Generation generation,
            StableResults stable) {
        this.values = values;
        this.resolver = resolver;
        types = new SymbolCache<>(generation, stable.types);
        layouts = new SymbolCache<>(generation, stable.layouts);
        sizes = new SymbolCache<>(generation, stable.sizes);
        declarations = new SymbolCache<>(generation, stable.declarations);
    }

    public DataType of(Symbol.Typed symbol) {
        return types.get(symbol, () -> values.nested(symbol.site(), () -> build(symbol)));
    }

    public StructLayout layout(Symbol.Struct struct) {
        return layouts.get(struct, () -> values.nested(struct.site(), () -> computeLayout(struct)));
    }

    /** The operand size that the names in an address declare. In a sum, the last name counts. */
    public Optional<OperandSize> declared(Expr<SourceSite> address) {
        return scalarAt(address).map(DataType.Scalar::size);
    }

    /** Whether an operand is memory that is declared {@code signed}. */
    public boolean isDeclaredSigned(Expr<SourceSite> operand) {
        return operand instanceof Expr.Memory<SourceSite> memory
                && scalarAt(memory.address()).filter(DataType.Scalar::signed).isPresent();
    }

    private Optional<DataType.Scalar> scalarAt(Expr<SourceSite> address) {
        if (address instanceof Expr.Binary<SourceSite> sum && sum.operator().equals("+")) {
            return scalarAt(sum.right()).or(() -> scalarAt(sum.left()));
        }
        if (address instanceof Expr.Binary<SourceSite> difference
                && difference.operator().equals("-")) {
            return scalarAt(difference.right()).isPresent() ? Optional.empty() : scalarAt(difference.left());
        }
        Symbol symbol = resolver.find(address);
        if (symbol instanceof Symbol.Typed typed) {
            // An unknown type is the mistake to report, not the missing size.
            resolver.container(typed);
            return Optional.ofNullable(SymbolResolver.scalar(typed.element))
                    .map(size -> new DataType.Scalar(size, typed.signed));
        } else if (symbol instanceof Symbol.Builtin builtin) {
            return Optional.ofNullable(builtin.definition.size()).map(DataType.Scalar::new);
        } else if (symbol instanceof Symbol.Label label && !label.data.isEmpty()) {
            return Optional.of(new DataType.Scalar(label.data.get(0).element()));
        } else if (symbol instanceof Symbol.Constant constant) {
            return declarations.get(constant, () -> values.nested(address.at(), () -> scalarAt(constant.value)));
        }
        return Optional.empty();
    }

    /** {@code sizeof(operand)}. */
    long sizeOf(Expr<SourceSite> operand) {
        OperandSize scalar = SymbolResolver.scalar(operand);
        if (scalar != null) {
            return scalar.bytes();
        }
        Expr.Text<SourceSite> text = resolver.text(operand);
        if (text != null) {
            values.workBudget().spend(operand.at(), text.value().length());
            return Normalizer.normalize(text.value(), Normalizer.Form.NFC)
                    .codePoints()
                    .count();
        }
        Symbol symbol = resolver.target(operand);
        if (symbol instanceof Symbol.Typed typed) {
            return of(typed).bytes();
        } else if (symbol instanceof Symbol.Struct struct) {
            return completeLayout(struct, operand.at()).bytes();
        } else if (symbol instanceof Symbol.Label label && !label.data.isEmpty()) {
            return lengthOf(label, label.data);
        } else if (symbol instanceof Symbol.BlockSymbol block) {
            return sizeOf(block, operand.at());
        } else if (symbol instanceof Symbol.Builtin builtin && builtin.definition.kind() == BuiltinName.Kind.REGISTER) {
            return Objects.requireNonNull(builtin.definition.size()).bytes();
        }
        throw new Problem("value", operand.at(), symbol.name() + " has no size")
                .help("sizeof takes a variable, a field, a type, a job, a proc, a .data block or a label on data");
    }

    /** {@code symbol.count}. */
    long countOf(Symbol symbol) {
        if (symbol instanceof Symbol.Typed typed && of(typed) instanceof DataType.Array array) {
            return array.length();
        }
        if (symbol instanceof Symbol.Label label) {
            return lengthOf(label, label.data) / label.data.get(0).element().bytes();
        }
        return symbol.members().size();
    }

    /** The layout of a struct, which must not be needed before its {@code .end}. */
    StructLayout completeLayout(Symbol.Struct struct, SourceSite use) {
        if (!struct.complete) {
            throw new Problem("value", use, "the layout of " + struct.name() + " is not known until its .end");
        }
        return layout(struct);
    }

    long sizeOf(Symbol.BlockSymbol block, SourceSite use) {
        if (block.isJob()) {
            return completeLayout(block.workArea, use).bytes();
        }
        if (block.section.inDataRom()) {
            return lengthOf(block, block.section.items);
        }
        values.address(values.addresses().startOf(block.section), block, use);
        return values.addresses().lengthOf(block.section);
    }

    private long lengthOf(Symbol symbol, List<? extends SectionItem> items) {
        return sizes.get(symbol, () -> {
            // While sources are still being expanded, more data may follow.
            values.mayChange();
            if (symbol instanceof Symbol.BlockSymbol) {
                values.readsVolatile();
            }
            values.workBudget().spend(symbol.site(), items.size());
            long length = 0;
            for (SectionItem item : items) {
                if (item instanceof SectionItem.Data data) {
                    length += data.content().length(values);
                } else if (item instanceof SectionItem.Align align) {
                    length += align.length((int) length, values);
                }
            }
            return length;
        });
    }

    private DataType build(Symbol.Typed symbol) {
        OperandSize scalar = SymbolResolver.scalar(symbol.element);
        DataType type = scalar != null
                ? new DataType.Scalar(scalar, symbol.signed)
                : completeLayout(resolver.struct(symbol.element), symbol.element.at())
                        .type();
        if (type.bytes() == 0) {
            throw new Problem(
                    "argument", symbol.element.at(), symbol.element.at().text() + " has no fields");
        }
        if (depthOf(symbol) > BuildLimits.BLOCK_DEPTH) {
            throw new Problem(
                    "limit", symbol.site(), "types are nested more than " + BuildLimits.BLOCK_DEPTH + " deep");
        }
        for (int i = symbol.lengths.size() - 1; i >= 0; i--) {
            int length = values.inRange(symbol.lengths.get(i), 1, MOST_BYTES, "an array's length");
            checkSize(symbol, (long) length * type.bytes());
            type = new DataType.Array(type, length);
        }
        return type;
    }

    private int depthOf(Symbol.Typed symbol) {
        Symbol.Struct struct = resolver.container(symbol);
        return symbol.lengths.size() + (struct == null ? 0 : layout(struct).depth());
    }

    private StructLayout computeLayout(Symbol.Struct struct) {
        Map<Symbol.Field, VariableInfo> fields = new LinkedHashMap<>();
        Map<Symbol.Struct, Integer> uses = new LinkedHashMap<>();
        Map<String, Symbol.Field> byName = new HashMap<>();
        int bytes = 0;
        int depth = 1;
        for (Symbol.Struct.Part part : struct.parts) {
            Collection<Symbol.Field> added;
            SourceSite site;
            if (part instanceof Symbol.Struct.Use use) {
                site = use.struct().at();
                Symbol.Struct used = resolver.struct(use.struct());
                StructLayout inner = completeLayout(used, site);
                int start = bytes;
                uses.put(used, start);
                inner.uses().forEach((deeper, offset) -> uses.put(deeper, start + offset));
                if (uses.size() > BuildLimits.BLOCK_DEPTH) {
                    throw new Problem("limit", site, "this takes in more than " + BuildLimits.BLOCK_DEPTH + " structs");
                }
                added = inner.fields().keySet();
            } else {
                site = ((Symbol.Field) part).site();
                added = List.of((Symbol.Field) part);
            }
            values.workBudget().spend(site, (long) WorkBudget.STEPS_PER_STORED_ITEM * added.size());
            for (Symbol.Field field : added) {
                Symbol.Field first = byName.putIfAbsent(field.name(), field);
                if (first != null) {
                    throw new Problem("duplicate", site, struct.name() + " already has a field " + field.name())
                            .note(first.site(), "the first is here");
                }
                DataType type = of(field);
                fields.put(field, new VariableInfo(field.name(), bytes, type, field.racy));
                bytes += type.bytes();
                depth = Math.max(depth, depthOf(field) + 1);
                checkSize(struct, bytes);
            }
        }
        return new StructLayout(
                new DataType.Struct(struct.name(), bytes, List.copyOf(fields.values())), fields, uses, depth);
    }

    private static void checkSize(Symbol symbol, long bytes) {
        if (bytes > MOST_BYTES) {
            String message =
                    symbol.name() + " takes " + BuildLimits.grouped(bytes) + " bytes, which is more than all memory";
            throw new Problem("range", symbol.site(), message);
        }
    }
}
