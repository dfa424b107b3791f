package jobcon.ide.service.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.service.debug.expression.WatchExpression;
import jobcon.ide.service.debug.expression.WatchValue;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.ValueLocation;

/**
 * Evaluates expressions as seen from one frame of a call stack.
 *
 * @param slot the job that {@code me} means; {@link JobSlots#NONE} outside jobs
 * @param address the frame's instruction
 */
public record FrameEvaluator(LoadedGame game, DebugSnapshot view, int slot, int address) {
    private static final Pattern NAME = Pattern.compile("[A-Za-z_][\\w.]*");

    /** A name that means nothing by itself is also looked for among the job's fields and in the frame's block. */
    public ValueNode evaluate(String expression) throws ExpressionException {
        try {
            return ValueNode.of(expression, valueOf(expression), false);
        } catch (ExpressionException failure) {
            return Stream.concat(Stream.of("me"), debugInfo().blockAt(address).map(block -> block.name()).stream())
                    .filter(owner -> NAME.matcher(expression).matches())
                    .flatMap(owner -> find(owner + "." + expression).stream())
                    .findFirst()
                    .orElseThrow(() -> failure);
        }
    }

    /** For a hover over a field's offset, as in {@code [x+bat.hp]}: the memory that the operand addresses. */
    public Optional<ValueNode> operandAround(String name, TextRange place) {
        if (!name.contains(".") || find(name).flatMap(ValueNode::location).isPresent()) {
            return Optional.empty();
        }
        return game.symbols()
                .flatMap(symbols -> symbols.file(place.file())
                        .filter(file -> place.line() >= 1
                                && place.line() <= file.lines().size())
                        .map(file -> file.line(place.line()))
                        .filter(text -> text.contains(name))
                        .map(text -> new LineEvaluator(game, symbols, view, place, TokenizedLine.of(text), slot))
                        .flatMap(line -> line.memoryAt(place.column() - 1)));
    }

    /** The number that an expression stands for: the address, if it is an array or a struct. */
    public int number(String expression) throws ExpressionException {
        return valueOf(evaluate(expression).name()).number();
    }

    /** An expression that gives a value again. A byte or a word that no name reaches is given by its address. */
    public Optional<String> expressionFor(ValueNode value) {
        String name = value instanceof ValueNode.Field field ? field.fullName() : value.name();
        if (find(name)
                .filter(found -> found.location().equals(value.location()))
                .isPresent()) {
            return Optional.of(name);
        } else if (value instanceof ValueNode.Field field && field.type() instanceof DataType.Scalar scalar) {
            String load = scalar.size().text() + "[" + Hex.address(field.address()) + "]";
            return Optional.of(scalar.signed() ? "signed(" + load + ")" : load);
        }
        return Optional.empty();
    }

    /** The CPU's registers, then its flags. */
    public List<ValueNode> registers() {
        List<ValueNode> all = new ArrayList<>();
        for (Register register : Register.values()) {
            all.add(register(register.text(), new ValueLocation.InRegister(register)));
        }
        all.add(register("pc", new ValueLocation.ProgramCounter()));
        for (CpuFlag flag : CpuFlag.values()) {
            all.add(register(flag.name().toLowerCase(Locale.ROOT), new ValueLocation.InFlag(flag)));
        }
        return all;
    }

    /**
     * The names that can come next in an expression, in alphabetical order.
     *
     * @param owner what stands before the dot; empty for a name that follows no dot
     */
    public List<String> namesAfter(String owner) {
        String prefix = owner.isEmpty() ? "" : owner + ".";
        Stream<String> members = find(owner).stream()
                .filter(value -> value instanceof ValueNode.Field field && field.type() instanceof DataType.Struct)
                .flatMap(struct -> struct.members().stream())
                .map(ValueNode::name);
        Stream<String> declared = qualifiedNames()
                .filter(name -> name.startsWith(prefix) && NAME.matcher(name).matches())
                .map(name -> name.substring(prefix.length()).split("\\.", -1)[0]);
        return Stream.concat(members, declared)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    private Stream<String> qualifiedNames() {
        List<String> names = new ArrayList<>();
        if (slot != JobSlots.NONE) {
            names.addAll(List.of("me.slot", "me.kind"));
            VariableList.of(view.jobs().get(slot), view).forEach(value -> names.add(value.name()));
        }
        registers().forEach(register -> names.add(register.name()));
        BuiltinName.ALL.forEach(builtin -> names.add(builtin.name()));
        debugInfo().variables().forEach(variable -> names.add(variable.name()));
        debugInfo().constants().forEach(constant -> names.add(constant.name()));
        debugInfo().labels().forEach(label -> names.add(label.name()));
        debugInfo().kinds().forEach(kind -> {
            names.add(kind.name());
            kind.fields().forEach(field -> names.add(kind.name() + "." + field.name()));
        });
        game.symbols().stream()
                .flatMap(symbols -> symbols.entries().stream())
                .filter(entry -> entry.value().isPresent())
                .forEach(entry ->
                        names.add(entry.owner().isEmpty() ? entry.name() : entry.owner() + "." + entry.name()));
        return names.stream();
    }

    private ValueNode register(String name, ValueLocation location) {
        return new ValueNode.Result(name, ValueFormat.read(view.registers(), location), Optional.of(location), false);
    }

    private Optional<ValueNode> find(String expression) {
        try {
            return Optional.of(ValueNode.of(expression, valueOf(expression), false));
        } catch (ExpressionException noValue) {
            return Optional.empty();
        }
    }

    private WatchValue valueOf(String expression) throws ExpressionException {
        EvaluationContext context = slot == JobSlots.NONE
                ? new EvaluationContext(view::byteAt, view.registers(), JobSlots.NONE, 0, 0)
                : EvaluationContext.of(view, slot);
        return WatchExpression.parse(expression, debugInfo(), game.names()).evaluate(context);
    }

    private DebugInfo debugInfo() {
        return view.cartridge().debugInfo();
    }
}
