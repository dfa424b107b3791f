package jobcon.assembler.layout;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.OperandInspector;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.layout.MemoryExtent.Space;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SoundSpec;
import org.jspecify.annotations.Nullable;

/** Finds the memory that a name or operand refers to in a laid-out program, without knowing any register's value. */
public final class ExtentResolver {
    private final LaidOutProgram program;
    private final ExpressionEvaluator values;
    private final SymbolResolver resolver;
    private final AddressTable addresses;
    private final Map<Symbol, OperandReference> ofSymbol = new HashMap<>();
    /** The number of labels on each run of data. */
    private final IdentityHashMap<List<SectionItem.Data>, Integer> labelsOn = new IdentityHashMap<>();
    /** The data statements that are followed by an {@code .align} and more data, with no label between. */
    private final Set<SectionItem> padded = Collections.newSetFromMap(new IdentityHashMap<>());

    public ExtentResolver(LaidOutProgram program) {
        this.program = program;
        values = program.values();
        resolver = values.resolver();
        addresses = program.addresses();
        SectionItem last = null;
        SectionItem beforeLast = null;
        for (Section section : program.expanded().sections()) {
            for (int i = 0; i < section.items.size(); i++) {
                SectionItem item = section.items.get(i);
                if (beforeLast != null && last instanceof SectionItem.Align && item instanceof SectionItem.Data) {
                    padded.add(beforeLast);
                }
                beforeLast = last;
                last = item;
            }
        }
        for (Symbol symbol : program.expanded().names().defined()) {
            if (symbol instanceof Symbol.Label label && !label.data.isEmpty()) {
                labelsOn.put(label.data, labelsOn.getOrDefault(label.data, 0) + 1);
            }
        }
    }

    /** What an operand, in brackets or not, refers to. Registers count as 0. */
    public OperandReference of(Expr<SourceSite> operand) {
        try {
            return read(operand);
        } catch (Problem noValue) {
            // A part that the operand's value does not depend on, such as the right side of ||, need not have one.
            return OperandReference.MEASURED;
        }
    }

    /** The name of a {@code .data} block, as the extent of its bytes. */
    public MemoryExtent contents(Symbol.BlockSymbol block) {
        return MemoryExtent.of(Space.DATA_ROM, block.name(), block, 0, addresses.lengthOf(block.section));
    }

    private OperandReference read(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Literal || expr instanceof Expr.Reg || isSizeOf(expr)) {
            return OperandReference.NONE;
        } else if (expr instanceof Expr.Memory<SourceSite> memory) {
            return read(memory.address());
        } else if (SymbolResolver.isPath(expr)) {
            return path(expr);
        } else if (expr instanceof Expr.Choice<SourceSite> choice) {
            return read(values.of(choice.condition()) != 0 ? choice.ifTrue() : choice.ifFalse());
        } else if (expr instanceof Expr.Binary<SourceSite> sum && OperandInspector.isSum(sum)) {
            return sum(sum);
        }
        for (Expr<SourceSite> part : expr.parts()) {
            OperandReference inner = read(part);
            if (inner.hasName() || inner.measured()) {
                return OperandReference.MEASURED;
            }
        }
        return OperandReference.NONE;
    }

    private OperandReference sum(Expr.Binary<SourceSite> sum) {
        OperandReference left = read(sum.left());
        OperandReference right = read(sum.right());
        boolean minus = sum.operator().equals("-");
        if ((minus && right.hasName())
                || (left.base() != null
                        && right.base() != null
                        && !right.base().space().needsBase()
                        && !left.base().space().needsBase())) {
            return OperandReference.MEASURED;
        }
        // In buffer + label, a data-ROM label is only an offset.
        MemoryExtent base = left.base() == null
                        || (right.base() != null && left.base().space().needsBase())
                ? right.base()
                : left.base();
        boolean measured = left.measured() || right.measured() || (isSizeOf(sum.left()) && isSizeOf(sum.right()));
        if (left.field() == null) {
            return new OperandReference(base, right.field(), right.owner(), right.displacement(), measured);
        }
        int added = right.base() != null ? right.fieldOffset() : (int) numberIn(sum.right());
        return new OperandReference(
                base, left.field(), left.owner(), left.displacement() + (minus ? -added : added), measured);
    }

    private long numberIn(Expr<SourceSite> term) {
        if (term instanceof Expr.Binary<SourceSite> sum && OperandInspector.isSum(sum)) {
            return numberIn(sum.left()) + (sum.operator().equals("-") ? -1 : 1) * numberIn(sum.right());
        }
        return term instanceof Expr.Reg ? 0 : values.offsetOf(term);
    }

    private static boolean isSizeOf(Expr<SourceSite> expr) {
        return expr instanceof Expr.Call<SourceSite> call && call.function().equalsIgnoreCase("sizeof");
    }

    private OperandReference path(Expr<SourceSite> path) {
        Symbol symbol = resolver.find(path);
        if (symbol instanceof Symbol.Field field && path instanceof Expr.Member<SourceSite> member) {
            return field(member, field);
        }
        if (symbol == null) {
            return OperandReference.NONE;
        }
        OperandReference known = ofSymbol.get(symbol);
        if (known == null) {
            known = symbol instanceof Symbol.Constant constant ? read(constant.value) : named(symbol, path);
            ofSymbol.put(symbol, known);
        }
        return known;
    }

    private OperandReference named(Symbol symbol, Expr<SourceSite> path) {
        if (symbol instanceof Symbol.Var variable && SymbolResolver.isSpritePath(path)) {
            MemoryExtent entry =
                    MemoryExtent.of(Space.OFFSET, symbol.name(), symbol, addresses.of(variable), MemoryMap.SPRITE_SIZE);
            return new OperandReference(null, entry, resolver.find(variable.element), 0, false);
        }
        MemoryExtent extent = extentOf(symbol);
        return extent == null ? OperandReference.NONE : new OperandReference(extent, null, null, 0, false);
    }

    private @Nullable MemoryExtent extentOf(Symbol symbol) {
        String name = symbol.name();
        if (symbol instanceof Symbol.Var variable) {
            DataType type = values.types().of(variable);
            return new MemoryExtent(Space.RAM, name, symbol, addresses.of(variable), type.bytes(), type, 0, 0, null);
        } else if (symbol instanceof Symbol.Label label) {
            return label(label);
        } else if (symbol instanceof Symbol.Builtin builtin) {
            BuiltinName definition = builtin.definition;
            return definition.kind() == BuiltinName.Kind.CONSTANT
                    ? null
                    : MemoryExtent.of(Space.RAM, name, symbol, definition.value(), bytesOf(definition));
        } else if (symbol instanceof Symbol.BlockSymbol block && !block.isJob() && program.keeps(block.section)) {
            int start = addresses.startOf(block.section);
            return block.section.inDataRom()
                    ? MemoryExtent.of(Space.DATA_BLOCK, name, symbol, start / MemoryMap.DATA_BLOCK_UNIT, 0)
                    : MemoryExtent.of(Space.ROM, name, symbol, start, 0);
        }
        return null;
    }

    /**
     * If two labels share data, one may mark the end of earlier data or the start of a longer run, so neither has a
     * size.
     */
    private MemoryExtent label(Symbol.Label label) {
        int bytes = 0;
        if (labelsOn.getOrDefault(label.data, 0) == 1 && !padded.contains(label.data.get(label.data.size() - 1))) {
            values.workBudget().spend(label.site(), label.data.size());
            for (SectionItem.Data data : label.data) {
                bytes += data.content().length(values);
            }
        }
        Symbol.BlockSymbol block = label.section.block;
        MemoryExtent inRom = MemoryExtent.of(Space.ROM, label.name(), label, addresses.of(label), bytes);
        return block != null && label.section.inDataRom() ? inRom.placed(Space.DATA_ROM, 0, contents(block)) : inRom;
    }

    /** Programs access neighbouring I/O registers as one word, so only the voice registers have a size. */
    private static int bytesOf(BuiltinName name) {
        if (name.kind() == BuiltinName.Kind.REGISTER) {
            int voicesEnd = IoRegister.VOICE_PITCH.address() + SoundSpec.VOICES * SoundSpec.VOICE_SIZE;
            return IoRegister.valueOf(name.name()).copies() == SoundSpec.VOICES ? voicesEnd - name.value() : 0;
        }
        return switch (name.name()) {
            case "LAYER0", "LAYER1" -> MemoryMap.LAYER_SIZE;
            case "SPRITES", "FREE_SPRITES" ->
                MemoryMap.SPRITES + MemoryMap.SPRITE_COUNT * MemoryMap.SPRITE_SIZE - name.value();
            case "WORK_AREAS" -> MemoryMap.JOB_STACKS - MemoryMap.WORK_AREAS;
            case "JOB_STACKS" -> MemoryMap.JOB_SPS - MemoryMap.JOB_STACKS;
            case "JOB_SPS" -> JobSlots.savedSp(JobSlots.COUNT) - MemoryMap.JOB_SPS;
            case "PALETTES" -> MemoryMap.SYSTEM_STACK - MemoryMap.PALETTES;
            case "SYSTEM_STACK" -> MemoryMap.SYSTEM_STACK_SIZE;
            case "SAVED" -> MemoryMap.SAVED_SIZE;
            default -> 0;
        };
    }

    private OperandReference field(Expr.Member<SourceSite> path, Symbol.Field field) {
        Symbol parent = resolver.target(path.owner());
        OperandReference outer = parent instanceof Symbol.Typed ? read(path.owner()) : OperandReference.NONE;
        MemoryExtent around = outer.field() != null ? outer.field() : outer.base();
        boolean own = SymbolResolver.rootOf(path).equals("me");
        int start = (int) (own ? values.offsetOf(path) : values.of(path));
        int stride;
        int opens;
        if (around != null) {
            int element = elementBytes(around);
            stride = element < around.bytes() ? element : around.stride();
            opens = start == around.start() ? element : 0;
        } else {
            Symbol.Struct struct = parent instanceof Symbol.BlockSymbol block ? block.workArea : (Symbol.Struct) parent;
            int bytes = values.types().layout(struct).bytes();
            stride = own || parent instanceof Symbol.BlockSymbol ? Math.max(bytes, MemoryMap.WORK_AREA_SIZE) : bytes;
            opens = start == 0 ? bytes : 0;
        }
        if (opens == 0 && values.types().layout(field.struct).offsetOf(field) == 0) {
            opens = values.types().layout(field.struct).bytes();
        }
        DataType type = values.types().of(field);
        String name = (around != null ? around.name() : own ? "me" : parent.name()) + "." + field.name();
        MemoryExtent offset =
                new MemoryExtent(Space.OFFSET, name, field, start, type.bytes(), type, stride, opens, null);
        MemoryExtent variable = outer.base();
        if (variable != null) {
            return new OperandReference(offset.placed(Space.RAM, 0, variable.outermost()), null, null, 0, false);
        }
        return new OperandReference(null, offset, outer.owner() != null ? outer.owner() : parent, 0, false);
    }

    private static int elementBytes(MemoryExtent extent) {
        DataType type = extent.type();
        while (type instanceof DataType.Array array) {
            type = array.element();
        }
        return type == null ? extent.bytes() : type.bytes();
    }
}
