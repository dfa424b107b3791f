package jobcon.ide.service.debug;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.JobconLexer;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.service.debug.expression.WatchExpression;
import jobcon.ide.service.debug.expression.WatchValue;
import jobcon.ide.service.language.HoverInfo;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.ValueLocation;

/**
 * Evaluates the operands of one line of source in a stopped game.
 *
 * @param place in the text that the game was built from
 */
record LineEvaluator(
        LoadedGame game,
        SymbolIndex symbols,
        DebugSnapshot view,
        TextRange place,
        TokenizedLine tokens,
        int selectedSlot) {
    private static final int INLINE_LENGTH = 30;
    private static final int HOVER_LENGTH = 160;

    boolean bordersBlock() {
        // An indented .end closes a .if or a .repeat inside the block.
        return tokens.nesting() == Directive.Nesting.TOP_LEVEL
                || (tokens.nesting() == Directive.Nesting.END && tokens.start(tokens.head()) == 0);
    }

    /** Registers, and memory that is addressed through them, mean something only on the line of the stop. */
    String inline(boolean current) {
        List<LineOperand> all = LineOperand.in(tokens);
        int slot = view.stop().orElseThrow().slot();
        return all.stream()
                .filter(operand -> operand.kind() != LineOperand.Kind.NAME && tokens.directive() == null)
                .filter(operand -> current
                        || all.stream()
                                .noneMatch(part -> part.kind() == LineOperand.Kind.REGISTER && operand.contains(part)))
                .flatMap(operand ->
                        evaluate(operand, slot).map(value -> describe(operand, value, INLINE_LENGTH)).stream())
                .distinct()
                .collect(Collectors.joining(", "));
    }

    Optional<HoverInfo> hover(int offset) {
        for (LineOperand operand : hovered(offset)) {
            Optional<WatchValue> value = evaluate(operand, selectedSlot);
            if (value.isPresent()) {
                return Optional.of(
                        new HoverInfo(describe(operand, value.get(), HOVER_LENGTH), "", facts(operand, value.get())));
            }
        }
        return Optional.empty();
    }

    /** The memory that the brackets around a character address. */
    Optional<ValueNode> memoryAt(int offset) {
        return hovered(offset).stream()
                .filter(operand -> operand.kind() == LineOperand.Kind.MEMORY)
                .flatMap(operand ->
                        evaluate(operand, selectedSlot)
                                .map(value -> ValueNode.of(operand.text(tokens), value, false))
                                .stream())
                .findFirst();
    }

    /** A register comes before the brackets around it, and those come before a name inside them. */
    private List<LineOperand> hovered(int offset) {
        return LineOperand.in(tokens).stream()
                .filter(operand -> offset >= tokens.start(operand.first()) && offset < tokens.end(operand.last()))
                .sorted(Comparator.comparingInt(operand -> switch (operand.kind()) {
                    case REGISTER -> 0;
                    case MEMORY -> 1;
                    case NAME -> 2;
                }))
                .toList();
    }

    private List<HoverInfo.Fact> facts(LineOperand operand, WatchValue value) {
        List<HoverInfo.Fact> facts = new ArrayList<>();
        ValueLocation location = value.location().orElse(null);
        if (location != null
                && !(location instanceof ValueLocation.InMemory whole && !(whole.type() instanceof DataType.Scalar))) {
            DataType.Scalar type = new DataType.Scalar(ValueEdits.size(location), value.number() < 0);
            facts.add(new HoverInfo.Fact("Number", value.number() + "  " + ValueFormat.detail(value.number(), type)));
        }
        // The editor's own hover gives the address of a plain variable.
        if (location instanceof ValueLocation.InMemory memory
                && view.cartridge().debugInfo().variable(label(operand)).isEmpty()) {
            facts.add(new HoverInfo.Fact(
                    "At",
                    Hex.address(memory.address())
                            + game.valueNames()
                                    .pointerTo(memory.address(), view)
                                    .map(name -> " " + name)
                                    .orElse("")));
        }
        return facts;
    }

    /** As in {@code hp = 3} or {@code cursor → route+2}. */
    private String describe(LineOperand operand, WatchValue value, int length) {
        String text = text(operand, value, length);
        return label(operand) + (text.startsWith(ValueNames.POINTS_TO) ? " " : " = ") + text;
    }

    private String label(LineOperand operand) {
        String text = operand.text(tokens);
        return text.matches("\\[[\\w.]+]") && !hasRegister(operand) ? text.substring(1, text.length() - 1) : text;
    }

    private String text(LineOperand operand, WatchValue value, int length) {
        if (value.location().orElse(null) instanceof ValueLocation.InMemory memory) {
            return game.valueNames()
                    .summary(new ValueNode.Field("", "", memory.address(), memory.type()), view, length);
        }
        Optional<String> name = Optional.empty();
        if (operand.kind() == LineOperand.Kind.REGISTER && isPointer(operand.first())) {
            name = game.valueNames().pointerTo(value.number(), view);
        } else if (label(operand).equals("me.kind")) {
            name = Optional.of(view.cartridge().debugInfo().kindName(value.number()));
        }
        return name.orElse(Integer.toString(value.number()));
    }

    /** Whether a register is the base of an address, as in {@code [x]} and {@code [x+bat.hp]}, and no index. */
    private boolean isPointer(int register) {
        return tokens.type(register - 1) == JobconLexer.OPEN_BRACKET
                && isWordRegister(register)
                && entryAt(register + 2)
                        .filter(entry ->
                                entry.kind() == SymbolIndex.Kind.VARIABLE || entry.kind() == SymbolIndex.Kind.LABEL)
                        .isEmpty();
    }

    private Optional<WatchValue> evaluate(LineOperand operand, int slot) {
        try {
            Optional<String> expression = expression(operand, slot);
            if (expression.isEmpty()) {
                return Optional.empty();
            }
            WatchValue value = WatchExpression.parse(
                            expression.get(), view.cartridge().debugInfo(), game.names())
                    .evaluate(view, slot);
            // The editor's own hover gives the value of a constant.
            return Optional.of(value)
                    .filter(found -> operand.kind() != LineOperand.Kind.NAME
                            || found.location().isPresent());
        } catch (ExpressionException noValue) {
            return Optional.empty();
        }
    }

    /** The operand as a watch expression. Empty if it names a macro's parameter, or a field that the job lacks. */
    private Optional<String> expression(LineOperand operand, int slot) {
        StringBuilder text = new StringBuilder();
        boolean typed = false;
        for (int token = operand.first(); token <= operand.last(); token++) {
            SymbolIndex.Entry entry = entryAt(token).orElse(null);
            String word = tokens.type(token) == JobconLexer.STEP_CLOSE ? "]" : tokens.word(token);
            if (entry != null && entry.kind() == SymbolIndex.Kind.PARAMETER) {
                return Optional.empty();
            }
            boolean bareField =
                    entry != null && entry.kind() == SymbolIndex.Kind.FIELD && operand.first() == operand.last();
            if (entry != null
                    && entry.kind() == SymbolIndex.Kind.FIELD
                    && (bareField || tokens.word(token - 1).equalsIgnoreCase("me"))
                    && !jobHas(entry, slot)) {
                return Optional.empty();
            }
            if (bareField) {
                text.append("me.");
            } else if (entry != null && !entry.owner().isEmpty() && tokens.isName(token)) {
                text.append(entry.owner()).append('.');
            }
            typed |= entry != null && DomainInference.isStorage(entry);
            text.append(word);
        }
        boolean word = operand.kind() == LineOperand.Kind.MEMORY && !typed && hasRegister(operand) && movesWords();
        return Optional.of((word ? "word" : "") + text);
    }

    private boolean jobHas(SymbolIndex.Entry field, int slot) {
        String kind = view.cartridge()
                .debugInfo()
                .kindName(EvaluationContext.of(view, slot).kind());
        return game.valueNames()
                .fieldOf(kind, field.name())
                .filter(own -> own.definition().equals(field.definition()))
                .isPresent();
    }

    private boolean hasRegister(LineOperand operand) {
        return IntStream.rangeClosed(operand.first(), operand.last())
                .anyMatch(token -> tokens.type(token) == JobconLexer.REGISTER);
    }

    /** Whether the instruction's suffix, or a register that is a whole operand, gives it the size of a word. */
    private boolean movesWords() {
        int first = tokens.head() + 1;
        return tokens.word(first).equalsIgnoreCase(".w")
                || isWordRegister(first)
                || (tokens.type(tokens.size() - 2) == JobconLexer.COMMA && isWordRegister(tokens.size() - 1));
    }

    private boolean isWordRegister(int token) {
        return Stream.of(Register.values())
                .anyMatch(register ->
                        register.size() == OperandSize.WORD && register.text().equalsIgnoreCase(tokens.word(token)));
    }

    private Optional<SymbolIndex.Entry> entryAt(int token) {
        String name = tokens.word(token).replace(".", "");
        return name.isEmpty()
                ? Optional.empty()
                : symbols.allAt(place.file(), place.line(), tokens.end(token)).stream()
                        .filter(entry -> entry.name().equals(name))
                        .findFirst();
    }
}
