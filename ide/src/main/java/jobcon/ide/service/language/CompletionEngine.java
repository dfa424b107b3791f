package jobcon.ide.service.language;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jobcon.assembler.eval.BuiltinFunction;
import jobcon.assembler.eval.ConditionAnalyzer;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.assembler.syntax.StatementWord;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.service.language.Completions.Kind;
import jobcon.ide.service.language.highlight.BuiltinWords;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.SpriteField;

/** Computes completions at a caret. It uses only the tokens before the caret, so the line may be incomplete. */
final class CompletionEngine {
    private static final Set<Operation> TAKE_A_JOB = Set.of(Operation.SPAWN, Operation.BECOME, Operation.NEXT);

    private final EditorNameResolver names;
    private final int line;
    private final CompletionCollector choices;

    CompletionEngine(EditorNameResolver names, int line, Function<Entry, HoverInfo> describe) {
        this.names = names;
        this.line = line;
        choices = new CompletionCollector(names, describe);
    }

    Completions at(int column) {
        String text = names.source.line(line);
        int start = column;
        while (start > 0 && isWordPart(text.charAt(start - 1))) {
            start--;
        }
        ClassifiedLine whole = names.source.classifiedLine(line, text.substring(0, column));
        int last = whole.words().size() - 1;
        boolean quoted = whole.isKind(last, HighlightToken.Kind.STRING)
                && whole.words().get(last).end() == column;
        choices.setTyped(text.substring(start, column));
        if (quoted) {
            start = whole.words().get(last).start() + 1;
            choices.setTyped(text.substring(start, column));
            files(whole, "", text.startsWith("\"", column) ? "" : "\"");
        } else if (whole.comment().isEmpty() && !whole.isKind(whole.wordAt(column), HighlightToken.Kind.NUMBER)) {
            boolean dotted = start > 0 && text.charAt(start - 1) == '.';
            ClassifiedLine before = names.source.classifiedLine(line, text.substring(0, dotted ? start - 1 : start));
            if (dotted && before.head() == before.words().size()) {
                choices.setTyped(text.substring(--start, column));
                directives();
            } else if (dotted) {
                members(before);
            } else {
                words(before);
            }
        }
        return choices.startingAt(names.source.start(line) + start);
    }

    private static boolean isWordPart(char character) {
        return character == '@' || character == '_' || Character.isLetterOrDigit(character);
    }

    private void words(ClassifiedLine before) {
        int count = before.words().size();
        if (before.inEnum()) {
            if (before.word(count - 1).equals("=")) {
                values();
            }
        } else if (before.head() == count) {
            statements();
        } else if (before.directive().isPresent()) {
            arguments(before, before.directive().get());
        } else if (BuiltinWords.inCondition(TokenizedLine.of(before.text() + " name"), count)) {
            condition(before);
        } else {
            boolean operandFollows = !before.word(count - 1).matches("[\\])]|\\+\\s*]")
                    && (before.isKind(count - 1, HighlightToken.Kind.PUNCTUATION)
                            || before.isKind(count - 1, HighlightToken.Kind.MNEMONIC)
                            || count <= before.head() + 2);
            if (operandFollows) {
                operands(before);
            }
            if (!choices.typed().isEmpty()
                    && TokenizedLine.of(before.text() + " if name").trailingIf() == count
                    && !before.isFlow()) {
                choices.addBuiltin("if", Kind.KEYWORD, "condition", () -> BuiltinHelp.TRAILING_IF);
            }
        }
    }

    private void condition(ClassifiedLine before) {
        String previous = before.word(before.words().size() - 1);
        if (previous.equals("[")) {
            choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.VARIABLE);
        } else {
            for (String flag : new TreeSet<>(ConditionAnalyzer.FLAGS.keySet())) {
                choices.addBuiltin(
                        flag, Kind.KEYWORD, "flag", () -> BuiltinHelp.flag(flag).orElseThrow());
            }
        }
        registers();
        values();
    }

    private void statements() {
        SourceBlock block = names.source.blocks().at(line).scope();
        if (block.holdsCode()) {
            new TreeMap<>(BuiltinWords.INSTRUCTIONS).forEach((mnemonic, forms) -> {
                Operation form = forms.get(0);
                String operands =
                        form.syntax().substring(form.mnemonic().length()).strip();
                choices.addBuiltin(mnemonic, Kind.INSTRUCTION, operands, () -> BuiltinHelp.of(form));
            });
        }
        choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.MACRO);
        if (block.holdsCode()) {
            for (StatementWord word : StatementWord.values()) {
                choices.addBuiltin(word.text(), Kind.INSTRUCTION, word.usage(), () -> BuiltinHelp.of(word));
            }
        }
        if (choices.typed().isEmpty()) {
            directives();
        }
    }

    private void directives() {
        for (Directive directive : Directive.values()) {
            choices.addBuiltin(directive.text(), Kind.DIRECTIVE, directive.usage(), () -> BuiltinHelp.of(directive));
        }
    }

    private void members(ClassifiedLine before) {
        int last = before.words().size() - 1;
        String owner = before.word(last);
        if (last == before.head()) {
            if (BuiltinWords.forms(owner).stream().anyMatch(Operation::sized)) {
                choices.add("b", Kind.KEYWORD, "byte", () -> new HoverInfo(owner + ".b", "Works on bytes.", List.of()));
                choices.add("w", Kind.KEYWORD, "word", () -> new HoverInfo(owner + ".w", "Works on words.", List.of()));
            }
            return;
        }
        names.membersAfter(line, before, last).forEach(choices::add);
        for (SpriteField field : SpriteField.values()) {
            machineField(owner, field.text(), field.size().text());
        }
        machineField(owner, "slot", "byte");
        machineField(owner, "kind", "byte");
    }

    private void machineField(String owner, String name, String type) {
        BuiltinHelp.member(owner, name).ifPresent(field -> choices.add(name, Kind.FIELD, type, field::hover));
    }

    private void arguments(ClassifiedLine before, Directive directive) {
        int count = before.words().size();
        boolean first = count == before.head() + 1;
        String previous = before.word(count - 1);
        boolean starts = first || previous.equals(",");
        if ((first && directive.definesName())
                || (starts && (directive == Directive.ENUM || directive == Directive.MACRO))) {
            return;
        }
        switch (directive) {
            case INCLUDE -> files(before, "\"", "\"");
            case ALLOW -> keywords(starts ? ProofKind.codes() : List.of(), directive);
            case INTERRUPT, ORDER, PROC -> keywords(starts ? directive.keywords() : List.of(), directive);
            case USE ->
                choices.addGlobals(entry ->
                        first && (entry.kind() == SymbolIndex.Kind.STRUCT || entry.kind() == SymbolIndex.Kind.JOB));
            case TABLE, TARGETS ->
                targets(entry -> entry.kind() == SymbolIndex.Kind.JOB && directive == Directive.TARGETS);
            case PROGRESS, POSITION -> {
                jobBases();
                values();
            }
            case MAIN, END, ELSE, STRUCT, DATA -> {}
            default -> options(before, directive, starts);
        }
    }

    private void options(ClassifiedLine before, Directive directive, boolean starts) {
        if (directive == Directive.VAR && before.word(before.words().size() - 1).equals(":")) {
            keywords(List.of("byte", "word"), directive);
            choices.addBuiltin("signed", Kind.KEYWORD, "", () -> BuiltinHelp.SIGNED);
            choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.STRUCT);
        } else if (directive == Directive.VAR
                && before.word(before.words().size() - 1).equalsIgnoreCase("signed")) {
            keywords(List.of("byte", "word"), directive);
        } else if (directive == Directive.VAR && starts) {
            keywords(List.of("saved", "racy"), directive);
        } else if (directive == Directive.JOB && starts) {
            keywords(before.commas() == 1 ? directive.keywords() : directive.options(), directive);
        } else {
            keywords(starts ? directive.options() : List.of(), directive);
            values();
        }
    }

    private void operands(ClassifiedLine before) {
        int count = before.words().size();
        String mnemonic = BuiltinWords.lower(before.word(before.head()));
        List<Operation> forms = before.isConstant() ? List.of() : BuiltinWords.forms(mnemonic);
        boolean first = count == before.head() + 1;
        if (first) {
            for (String keyword : BuiltinWords.keywordsAfter(mnemonic)) {
                choices.addBuiltin(keyword, Kind.KEYWORD, "", () -> BuiltinHelp.of(forms.get(forms.size() - 1)));
            }
        }
        StatementWord word = names.macro(before.word(before.head())).isPresent()
                ? null
                : before.syntax().statementWord();
        if (word != null && word.usage().isEmpty()) {
            return;
        }
        if (word == StatementWord.LOG && !before.word(count - 1).equals("[")) {
            choices.addBuiltin("hex", Kind.FUNCTION, "hex(value)", () -> BuiltinHelp.HEX);
        } else if (first && word == StatementWord.EACH) {
            choices.addBuiltin("group", Kind.KEYWORD, "", () -> BuiltinHelp.of(StatementWord.EACH));
        } else if (first && forms.contains(Operation.YIELD)) {
            choices.addBuiltin("until", Kind.KEYWORD, "condition", () -> BuiltinHelp.YIELD_UNTIL);
        }
        if (before.mayNameSpawnField(count)) {
            names.spawnFields(line, before).forEach(choices::add);
            choices.addBuiltin("spr", Kind.REGISTER, "", () -> BuiltinHelp.register("spr"));
            if (before.commas() > 1) {
                // Only the operand after the kind can be a slot.
                return;
            }
        }
        if (first && (word == StatementWord.EACH || forms.stream().anyMatch(TAKE_A_JOB::contains))) {
            names.parameters(line).forEach(choices::add);
            choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.JOB);
        } else if (first && forms.contains(Operation.CALL)) {
            choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.PROC);
            targets(entry -> false);
        } else if (first && !forms.isEmpty() && forms.get(0).roles().contains(OperandRole.TARGET)) {
            targets(entry -> false);
        } else if (forms.isEmpty() || !forms.get(0).roles().isEmpty() || !first) {
            if (!before.isConstant()) {
                registers();
            }
            if (before.word(count - 1).equals("[")) {
                choices.addGlobals(entry -> entry.kind() == SymbolIndex.Kind.VARIABLE);
            }
            values();
        }
    }

    /** Offers jump targets: the labels of this block, then the global labels and procs. */
    private void targets(Predicate<Entry> further) {
        names.inScope(line).stream()
                .filter(entry -> entry.kind() == SymbolIndex.Kind.LABEL || entry.kind() == SymbolIndex.Kind.PARAMETER)
                .forEach(choices::add);
        choices.addGlobals(
                further.or(entry -> entry.kind() == SymbolIndex.Kind.PROC || entry.kind() == SymbolIndex.Kind.LABEL));
    }

    private void registers() {
        Stream.of(Register.values()).map(Register::text).forEach(this::register);
        jobBases();
    }

    private void jobBases() {
        register("me");
        register("spr");
    }

    private void register(String word) {
        choices.addBuiltin(word, Kind.REGISTER, "", () -> BuiltinHelp.register(word));
    }

    private void values() {
        names.inScope(line).forEach(choices::add);
        choices.addGlobals(
                entry -> EditorNameResolver.isGlobal(entry) && entry.owner().isEmpty());
        for (BuiltinName name : BuiltinName.ALL) {
            if (name.kind() == BuiltinName.Kind.CONSTANT) {
                choices.addBuiltin(name.name(), Kind.CONSTANT, "= " + name.value(), () -> BuiltinHelp.of(name));
            } else {
                String detail = name.kind() == BuiltinName.Kind.REGISTER ? "I/O register" : "memory";
                choices.addBuiltin(name.name(), Kind.VARIABLE, detail, () -> BuiltinHelp.of(name));
            }
        }
        for (BuiltinFunction function : BuiltinFunction.values()) {
            choices.addBuiltin(function.text(), Kind.FUNCTION, function.usage(), () -> BuiltinHelp.of(function));
        }
    }

    private void files(ClassifiedLine statement, String opening, String closing) {
        Directive directive = statement.directive().orElse(null);
        int argument = statement.words().size() - statement.head() - (opening.isEmpty() ? 1 : 0);
        if (directive == null || argument != (directive.definesName() ? 3 : 1)) {
            return;
        }
        if (directive == Directive.INCLUDE) {
            StandardLibrary.FILES.forEach(file ->
                    choices.add(opening + file + closing, Kind.FILE, "", () -> StandardLibraryDocs.describe(file)));
        }
        PathCompletions.of(directive, names.source.path(), choices.typed())
                .forEach(file ->
                        choices.addBuiltin(opening + file + closing, Kind.FILE, "", () -> BuiltinHelp.of(directive)));
    }

    private void keywords(Collection<String> words, Directive directive) {
        words.forEach(word -> choices.addBuiltin(word, Kind.KEYWORD, "", () -> BuiltinHelp.of(directive)));
    }
}
