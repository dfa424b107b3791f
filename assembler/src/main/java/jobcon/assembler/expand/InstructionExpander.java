package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Advice;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SpellingSuggester;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.StatementArgument;
import jobcon.assembler.syntax.StatementWord;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.BuiltinName;
import org.jspecify.annotations.Nullable;

final class InstructionExpander {
    private static final Map<String, List<Operation>> MNEMONICS = Arrays.stream(Operation.values())
            .flatMap(operation -> operation.spellings().stream())
            .distinct()
            .collect(Collectors.toUnmodifiableMap(Function.identity(), Operation::named));

    /** Words that open or close a block in other languages. The block that they leave unpaired is no second error. */
    private static final Set<String> OTHER_BLOCK_WORDS = Set.of("endif", "endwhile", "endloop", "wend", "do", "for");

    private final ExpansionContext expansion;
    private final MacroExpander macros;
    private final FlowStatements flow;
    private final Consumer<StatementCall> words;
    private final Set<Location> unknown = new HashSet<>();

    InstructionExpander(
            ExpansionContext expansion, MacroExpander macros, FlowStatements flow, Consumer<StatementCall> words) {
        this.flow = flow;
        this.words = words;
        this.expansion = expansion;
        this.macros = macros;
    }

    /** Lets the unknown names be reported again, by the next build. */
    void forgetErrors() {
        unknown.clear();
    }

    void expand(Statement.Command command, ExpressionBinder binder) {
        Statement.Guard guard = command.guard();
        StatementWord word = StatementWord.named(command.name().text());
        boolean shapesBlock = word != null
                && word.nesting() != Directive.Nesting.NONE
                && expansion.names.findMacro(head(command, binder)) == null;
        if (shapesBlock) {
            flow.inBlockLine(
                    binder.site(command.at()),
                    guard == null ? null : binder.site(guard.at()),
                    () -> unguarded(command, binder));
        } else if (guard == null) {
            unguarded(command, binder);
        } else {
            flow.guarded(
                    binder.site(guard.at()),
                    size(guard.suffix(), binder),
                    binder.expr(guard.condition()),
                    () -> unguarded(command, binder));
        }
    }

    private void unguarded(Statement.Command command, ExpressionBinder binder) {
        Expr.Name<SourceSite> name = head(command, binder);
        SourceSite site = binder.site(command.at());
        List<Expr<SourceSite>> operands = new ArrayList<>(command.arguments().size());
        List<StatementArgument<SourceSite>> arguments = binder.arguments(command.arguments());
        if (name.text().equalsIgnoreCase("spawn")
                && command.suffix() == null
                && arguments.stream().anyMatch(argument -> argument.key() != null)) {
            SpawnWithFields.expand(expansion, site, binder.frame().scope().block(), arguments);
            return;
        }
        for (StatementArgument<SourceSite> argument : arguments) {
            if (argument.key() != null) {
                throw new Problem("syntax", argument.key().at(), "an operand cannot be name = value")
                        .help("compare with ==")
                        .fixes(doubledEquals(argument));
            }
            operands.add(argument.value());
        }
        Expr.Name<ColumnRange> suffix = command.suffix();
        List<Operation> forms = MNEMONICS.get(name.text().toLowerCase(Locale.ROOT));
        Symbol macro = expansion.names.findMacro(name);
        StatementWord word = StatementWord.named(name.text());
        if (macro == null && forms == null && word == null) {
            macro = macros.definedBelow(name);
        }
        boolean plain = suffix == null && command.keyword().isEmpty();
        if (macro != null && plain && (forms == null || !macros.wrapsInstruction(macro, binder.frame()))) {
            macros.call(macro, site, operands, binder.frame());
        } else if (command.keyword().equals("until")) {
            flow.yieldUntil(site, size(suffix, binder), operands);
        } else if (forms != null) {
            instruction(site, forms, size(suffix, binder), command.keyword(), operands);
        } else if (word != null) {
            words.accept(new StatementCall(word, site, size(suffix, binder), command.keyword(), operands, binder));
        } else if (macro != null) {
            throw new Problem("argument", site, name.text() + " is a macro, so it takes no suffix");
        } else {
            expansion.program.skipped.addAll(operands);
            if (OTHER_BLOCK_WORDS.contains(name.text().toLowerCase(Locale.ROOT))) {
                flow.malformed(site);
            }
            // Report at the end, when it is known whether this is a macro defined further down.
            if (unknown.add(name.at().location())) {
                expansion.atEnd.add(() -> unknown(name, command));
            }
        }
    }

    /** Emits the {@code nop} of a {@code log} or {@code check}. Layout compiles the operands. */
    void debugStatement(StatementCall call) {
        List<Expr<SourceSite>> operands = call.operands(call.word() == StatementWord.CHECK ? 1 : 0, Integer.MAX_VALUE);
        SectionItem.DebugOperands debug = new SectionItem.DebugOperands(call.word(), call.suffix(), operands);
        expansion.output.code(new SectionItem.Code(call.site(), List.of(Operation.NOP), null, List.of(), debug));
    }

    /** The mnemonic or macro name. A parameter is substituted here only if its argument names a statement. */
    private Expr.Name<SourceSite> head(Statement.Command command, ExpressionBinder binder) {
        ExpansionFrame.Binding binding =
                binder.frame().parameters().get(command.name().text());
        Expr.Name<SourceSite> own = binder.withoutSubstitution(command.name());
        boolean passed = binding != null
                && binding.value() instanceof Expr.Name<SourceSite> value
                && (MNEMONICS.containsKey(value.text().toLowerCase(Locale.ROOT))
                        || expansion.names.findMacro(value) != null
                        || (StatementWord.named(value.text()) != null && !startsStatement(own)));
        return passed ? binder.name(command.name()) : own;
    }

    private boolean startsStatement(Expr.Name<SourceSite> name) {
        return MNEMONICS.containsKey(name.text().toLowerCase(Locale.ROOT))
                || StatementWord.named(name.text()) != null
                || expansion.names.findMacro(name) != null;
    }

    private void instruction(
            SourceSite site,
            List<Operation> forms,
            @Nullable OperandSize suffix,
            String keyword,
            List<Expr<SourceSite>> operands) {
        for (Operation form : forms) {
            if (form.roles().isEmpty()
                    && operands.size() == 1
                    && operands.get(0) instanceof Expr.Name<SourceSite> word
                    && word.text().equalsIgnoreCase(form.keyword().orElse(""))) {
                expansion.output.code(new SectionItem.Code(site, List.of(form), suffix, List.of()));
                return;
            }
        }
        List<Operation> matching = forms.size() == 1
                ? forms
                : forms.stream()
                        .filter(form -> form.keyword().orElse("").equals(keyword))
                        .toList();
        expansion.output.code(new SectionItem.Code(site, matching, suffix, operands));
    }

    private static @Nullable OperandSize size(Expr.@Nullable Name<ColumnRange> written, ExpressionBinder binder) {
        if (written == null) {
            return null;
        }
        Expr.Name<SourceSite> suffix = binder.withoutSubstitution(written);
        return switch (suffix.text().toLowerCase(Locale.ROOT)) {
            case ".b" -> OperandSize.BYTE;
            case ".w" -> OperandSize.WORD;
            default ->
                throw new Problem("size", suffix.at(), "expected the suffix .b or .w, but found " + suffix.text());
        };
    }

    /** The fix that turns {@code name = value} into a comparison. */
    static List<Fix> doubledEquals(StatementArgument<SourceSite> argument) {
        Location key = Objects.requireNonNull(argument.key()).at().location();
        Location sign = key.through(key.file().line(key.line()).indexOf('=', key.column() - 1) + 1);
        return sign.length() > 0 ? List.of(Fix.replace(sign, sign.text() + "=").titled("Change = to ==")) : List.of();
    }

    private void unknown(Expr.Name<SourceSite> name, Statement.Command command) {
        expansion.forwardMacros.missed(name);
        if (expansion.problems.isSourceMissing()) {
            return;
        }
        Symbol later = expansion.names.findMacro(name);
        if (later != null) {
            throw new Problem("unknown-name", name.at(), "the macro " + name.text() + " is not defined yet")
                    .note(later.site(), "it is defined here")
                    .help(
                            "a macro that is defined inside a block, a macro or a repeat must be defined above its first call");
        }
        throw new Problem("unknown-name", name.at(), "unknown instruction or macro " + name.text())
                .advice(adviceFor(name, command));
    }

    private @Nullable Advice adviceFor(Expr.Name<SourceSite> name, Statement.Command command) {
        Location at = name.at().location();
        String lower = name.text().toLowerCase(Locale.ROOT);
        if (expansion.names.find(name) instanceof Symbol.BlockSymbol block && (block.isProc() || block.isJob())) {
            return Advice.didYouMean(at, (block.isProc() ? "call " : "spawn ") + name.text());
        }
        Advice known = expansion.names.find(name) == null ? StandardLibrary.includeAdvice(name.text(), at) : null;
        known = known != null ? known : ForeignSyntax.adviceFor(at, mayBeAddress(name, command));
        if (known != null) {
            return known;
        }
        if (Directive.named("." + lower) != null) {
            return Advice.didYouMean(at, "." + lower);
        }
        Stream<String> words = Stream.concat(MNEMONICS.keySet().stream(), expansion.names.macroNames());
        String guess = SpellingSuggester.nearest(name.text(), words);
        if (guess == null) {
            guess = SpellingSuggester.nearest(
                    name.text(), Stream.of(StatementWord.values()).map(StatementWord::text));
        }
        if (guess == null && (command.arguments().isEmpty() || command.suffix() != null)) {
            return Advice.of("if it is a label, end it with a colon", Fix.replace(at, name.text() + ":"));
        }
        return Advice.didYouMean(at, guess);
    }

    /** Whether a command's only operand starts with a name other than a constant's. */
    private boolean mayBeAddress(Expr.Name<SourceSite> head, Statement.Command command) {
        Expr<ColumnRange> operand =
                command.arguments().size() == 1 ? command.arguments().get(0).value() : null;
        while (operand != null && !operand.parts().isEmpty()) {
            operand = operand.parts().get(0);
        }
        if (!(operand instanceof Expr.Name<ColumnRange> name)) {
            return false;
        }
        Symbol symbol = expansion.names.find(new Expr.Name<>(head.at(), name.text()));
        return !(symbol instanceof Symbol.Constant
                || (symbol instanceof Symbol.Builtin builtin
                        && builtin.definition.kind() == BuiltinName.Kind.CONSTANT));
    }
}
