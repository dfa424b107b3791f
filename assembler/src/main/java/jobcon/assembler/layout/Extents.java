package jobcon.assembler.layout;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.eval.OperandFacts;
import jobcon.assembler.eval.Resolver;
import jobcon.assembler.layout.Extent.Space;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Sound;
import org.jspecify.annotations.Nullable;

/** Finds the memory that a name or operand refers to in a laid-out program, without knowing any register's value. */
public final class Extents {
    private final LaidOut program;
    private final Evaluator values;
    private final Resolver resolver;
    private final Map<Symbol, Reference> ofSymbol = new HashMap<>();
    /** The number of labels on each run of data. */
    private final IdentityHashMap<List<Item.Data>, Integer> labelsOn = new IdentityHashMap<>();
    /** The data statements that are followed by an {@code .align} and more data, with no label between. */
    private final Set<Item> padded = Collections.newSetFromMap(new IdentityHashMap<>());

    public Extents(LaidOut program) {
        this.program = program;
        values = program.values();
        resolver = values.resolver();
        List<Item> items = program.expanded().sections().stream()
                .flatMap(section -> section.items.stream())
                .toList();
        for (int i = 2; i < items.size(); i++) {
            if (items.get(i - 1) instanceof Item.Align && items.get(i) instanceof Item.Data) {
                padded.add(items.get(i - 2));
            }
        }
        for (Symbol symbol : program.expanded().names().defined()) {
            if (symbol instanceof Symbol.Label label && !label.data.isEmpty()) {
                labelsOn.put(label.data, labelsOn.getOrDefault(label.data, 0) + 1);
            }
        }
    }

    /** What an operand, in brackets or not, refers to. Registers count as 0. */
    public Reference of(Expr<Site> operand) {
        try {
            return read(operand);
        } catch (Problem noValue) {
            // A part that the operand's value does not depend on, such as the right side of ||, need not have one.
            return Reference.MEASURED;
        }
    }

    /** The name of a {@code .data} block, as the extent of its bytes. */
    public Extent contents(Symbol.BlockName block) {
        return Extent.of(
                Space.DATA_ROM, block.name(), block, 0, program.addresses().lengthOf(block.section));
    }

    private Reference read(Expr<Site> expr) {
        if (expr instanceof Expr.Literal || expr instanceof Expr.Reg) {
            return Reference.NONE;
        } else if (expr instanceof Expr.Memory<Site> memory) {
            return read(memory.address());
        } else if (Resolver.isPath(expr)) {
            return path(expr);
        } else if (expr instanceof Expr.Choice<Site> choice) {
            return read(values.of(choice.condition()) != 0 ? choice.ifTrue() : choice.ifFalse());
        } else if (isSizeOf(expr)) {
            return Reference.NONE;
        } else if (expr instanceof Expr.Binary<Site> sum && OperandFacts.isSum(sum)) {
            return sum(sum);
        }
        for (Expr<Site> part : expr.parts()) {
            Reference inner = read(part);
            if (inner.hasName() || inner.measured()) {
                return Reference.MEASURED;
            }
        }
        return Reference.NONE;
    }

    private Reference sum(Expr.Binary<Site> sum) {
        Reference left = read(sum.left());
        Reference right = read(sum.right());
        boolean minus = sum.operator().equals("-");
        if ((minus && right.hasName())
                || (left.base() != null
                        && right.base() != null
                        && !right.base().space().needsBase()
                        && !left.base().space().needsBase())) {
            return Reference.MEASURED;
        }
        // In buffer + label, a data-ROM label is only an offset.
        Extent base = left.base() == null
                        || (right.base() != null && left.base().space().needsBase())
                ? right.base()
                : left.base();
        boolean measured = left.measured() || right.measured() || (isSizeOf(sum.left()) && isSizeOf(sum.right()));
        if (left.field() == null) {
            return new Reference(base, right.field(), right.owner(), right.displacement(), measured);
        }
        int added = right.base() != null ? right.fieldOffset() : (int) numberIn(sum.right());
        return new Reference(
                base, left.field(), left.owner(), left.displacement() + (minus ? -added : added), measured);
    }

    private long numberIn(Expr<Site> term) {
        if (term instanceof Expr.Binary<Site> sum && OperandFacts.isSum(sum)) {
            return numberIn(sum.left()) + (sum.operator().equals("-") ? -1 : 1) * numberIn(sum.right());
        }
        return term instanceof Expr.Reg ? 0 : values.offsetOf(term);
    }

    private static boolean isSizeOf(Expr<Site> expr) {
        return expr instanceof Expr.Call<Site> call && call.function().equalsIgnoreCase("sizeof");
    }

    private Reference path(Expr<Site> path) {
        Symbol symbol = resolver.find(path);
        if (symbol instanceof Symbol.Field field && path instanceof Expr.Member<Site> member) {
            return field(member, field);
        }
        if (symbol == null) {
            return Reference.NONE;
        }
        Reference known = ofSymbol.get(symbol);
        if (known == null) {
            known = symbol instanceof Symbol.Constant constant ? read(constant.value) : named(symbol, path);
            ofSymbol.put(symbol, known);
        }
        return known;
    }

    private Reference named(Symbol symbol, Expr<Site> path) {
        if (symbol instanceof Symbol.Var variable && Resolver.isSpritePath(path)) {
            Extent entry = Extent.of(
                    Space.OFFSET, symbol.name(), symbol, program.addresses().of(variable), MemoryMap.SPRITE_SIZE);
            return new Reference(null, entry, resolver.find(variable.element), 0, false);
        }
        Extent extent = extentOf(symbol);
        return extent == null ? Reference.NONE : new Reference(extent, null, null, 0, false);
    }

    private @Nullable Extent extentOf(Symbol symbol) {
        String name = symbol.name();
        if (symbol instanceof Symbol.Var variable) {
            Type type = values.types().of(variable);
            return new Extent(
                    Space.RAM, name, symbol, program.addresses().of(variable), type.bytes(), type, 0, 0, null);
        } else if (symbol instanceof Symbol.Label label) {
            return label(label);
        } else if (symbol instanceof Symbol.Builtin builtin) {
            BuiltinName definition = builtin.definition;
            return definition.kind() == BuiltinName.Kind.CONSTANT
                    ? null
                    : Extent.of(Space.RAM, name, symbol, definition.value(), bytesOf(definition));
        } else if (symbol instanceof Symbol.BlockName block && !block.isJob() && program.keeps(block.section)) {
            return block.section.inDataRom()
                    ? Extent.of(
                            Space.DATA_BLOCK,
                            name,
                            symbol,
                            program.addresses().startOf(block.section) / MemoryMap.DATA_BLOCK_UNIT,
                            0)
                    : Extent.of(Space.ROM, name, symbol, program.addresses().startOf(block.section), 0);
        }
        return null;
    }

    /**
     * If two labels share data, one may mark the end of earlier data or the start of a longer run, so neither has a
     * size.
     */
    private Extent label(Symbol.Label label) {
        int bytes = 0;
        if (labelsOn.getOrDefault(label.data, 0) == 1 && !padded.contains(label.data.get(label.data.size() - 1))) {
            values.effort().spend(label.site(), label.data.size());
            for (Item.Data data : label.data) {
                bytes += data.content().length(values);
            }
        }
        Symbol.BlockName block = label.section.block;
        return block != null && label.section.inDataRom()
                ? new Extent(
                        Space.DATA_ROM,
                        label.name(),
                        label,
                        program.addresses().of(label),
                        bytes,
                        null,
                        0,
                        0,
                        contents(block))
                : Extent.of(Space.ROM, label.name(), label, program.addresses().of(label), bytes);
    }

    /** Programs access neighbouring I/O registers as one word, so only the voice registers have a size. */
    private static int bytesOf(BuiltinName name) {
        if (name.kind() == BuiltinName.Kind.REGISTER) {
            int voicesEnd = IoRegister.VOICE_PITCH.address() + Sound.VOICES * Sound.VOICE_SIZE;
            return IoRegister.valueOf(name.name()).copies() == Sound.VOICES ? voicesEnd - name.value() : 0;
        }
        return switch (name.name()) {
            case "LAYER0", "LAYER1" -> MemoryMap.LAYER_SIZE;
            case "SPRITES", "FREE_SPRITES" ->
                MemoryMap.SPRITES + MemoryMap.SPRITE_COUNT * MemoryMap.SPRITE_SIZE - name.value();
            case "WORK_AREAS" -> MemoryMap.JOB_STACKS - MemoryMap.WORK_AREAS;
            case "JOB_STACKS" -> MemoryMap.JOB_SPS - MemoryMap.JOB_STACKS;
            case "JOB_SPS" -> Slots.savedSp(Slots.COUNT) - MemoryMap.JOB_SPS;
            case "PALETTES" -> MemoryMap.SYSTEM_STACK - MemoryMap.PALETTES;
            case "SYSTEM_STACK" -> MemoryMap.SYSTEM_STACK_SIZE;
            case "SAVED" -> MemoryMap.SAVED_SIZE;
            default -> 0;
        };
    }

    private Reference field(Expr.Member<Site> path, Symbol.Field field) {
        Symbol parent = resolver.target(path.owner());
        Reference outer = parent instanceof Symbol.Typed ? read(path.owner()) : Reference.NONE;
        Extent around = outer.field() != null ? outer.field() : outer.base();
        boolean own = Resolver.rootOf(path).equals("me");
        int start = (int) (own ? values.offsetOf(path) : values.of(path));
        int stride;
        int opens;
        if (around != null) {
            int element = elementBytes(around);
            stride = element < around.bytes() ? element : around.stride();
            opens = start == around.start() ? element : 0;
        } else {
            Symbol.Struct struct = parent instanceof Symbol.BlockName block ? block.workArea : (Symbol.Struct) parent;
            int bytes = values.types().layout(struct).bytes();
            stride = own || parent instanceof Symbol.BlockName ? Math.max(bytes, MemoryMap.WORK_AREA_SIZE) : bytes;
            opens = start == 0 ? bytes : 0;
        }
        if (opens == 0 && values.types().layout(field.struct).offsetOf(field) == 0) {
            opens = values.types().layout(field.struct).bytes();
        }
        Type type = values.types().of(field);
        String name = (around != null ? around.name() : own ? "me" : parent.name()) + "." + field.name();
        Extent variable = outer.base();
        if (variable != null) {
            Extent whole = variable.outermost();
            Extent part = new Extent(Space.RAM, name, field, start, type.bytes(), type, stride, opens, whole);
            return new Reference(part, null, null, 0, false);
        }
        Extent offset = new Extent(Space.OFFSET, name, field, start, type.bytes(), type, stride, opens, null);
        return new Reference(null, offset, outer.owner() != null ? outer.owner() : parent, 0, false);
    }

    private static int elementBytes(Extent extent) {
        Type type = extent.type();
        while (type instanceof Type.Array array) {
            type = array.element();
        }
        return type == null ? extent.bytes() : type.bytes();
    }
}
