package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.StandardLibrary;
import jobcon.ide.service.language.Completions.Choice;
import jobcon.ide.service.language.Completions.Kind;

/** Collects the choices that match the typed text. Of several with one name, the first is kept. */
final class CompletionCollector {
    private final EditorNameResolver names;
    private final Function<Entry, HoverInfo> describe;
    private final Map<String, Choice> choices = new LinkedHashMap<>();
    private final Map<String, Choice> notIncluded = new LinkedHashMap<>();
    private String typed = "";

    CompletionCollector(EditorNameResolver names, Function<Entry, HoverInfo> describe) {
        this.names = names;
        this.describe = describe;
    }

    String typed() {
        return typed;
    }

    /** Sets the text that choices must match. Call this before adding any. */
    void setTyped(String text) {
        typed = text;
    }

    /** The choices, as replacements for the text from an offset up to the caret. */
    Completions startingAt(int offset) {
        notIncluded.forEach(choices::putIfAbsent);
        return new Completions(offset, List.copyOf(choices.values())).narrowedTo(typed);
    }

    /** Offers matching global names: the program's in alphabetical order, then the library's public ones. */
    void addGlobals(Predicate<Entry> wanted) {
        List<Entry> found = new ArrayList<>();
        boolean unbuilt = names.index.file(names.source.path()).isEmpty();
        for (List<Entry> entries : List.of(names.index.entries(), unbuilt ? names.topLevel() : List.<Entry>of())) {
            for (Entry entry : entries) {
                boolean hidden = entry.name().startsWith("@")
                        || (entry.name().startsWith("_")
                                && entry.definition().file().isLibrary());
                if (!hidden && wanted.test(entry) && match(entry.name()) >= 0) {
                    found.add(entry);
                }
            }
        }
        found.sort(
                Comparator.comparing((Entry entry) -> entry.definition().file().isLibrary())
                        .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER));
        found.forEach(this::add);
        if (!typed.isEmpty() && !names.source.file().isLibrary()) {
            LibraryNames.ALL.stream()
                    .filter(entry -> match(entry.name()) >= 0 && wanted.test(entry))
                    .forEach(this::addWithInclude);
        }
    }

    private void addWithInclude(Entry entry) {
        SourceFile file = entry.definition().file();
        if (names.index.file(file.path()).isEmpty()
                && names.index.named(entry.name()).stream()
                        .noneMatch(own -> own.owner().isEmpty())) {
            notIncluded.put(
                    entry.name(),
                    new Choice(
                            entry.name(),
                            kindOf(entry),
                            "includes " + file,
                            () -> LibraryNames.describe(entry),
                            Optional.of(StandardLibrary.includeOf(file))));
        }
    }

    void add(Entry entry) {
        add(entry.name(), kindOf(entry), SymbolDescriptions.detail(entry), () -> describe.apply(entry));
    }

    private static Kind kindOf(Entry entry) {
        return switch (entry.kind()) {
            case CONSTANT, PARAMETER -> Kind.CONSTANT;
            case ENUM, STRUCT -> Kind.TYPE;
            case VARIABLE -> Kind.VARIABLE;
            case FIELD -> Kind.FIELD;
            case LABEL -> Kind.LABEL;
            case PROC -> Kind.PROC;
            case JOB -> Kind.JOB;
            case DATA, ASSET -> Kind.ASSET;
            case MACRO -> Kind.MACRO;
        };
    }

    void addBuiltin(String text, Kind kind, String detail, Supplier<BuiltinHelp> help) {
        add(text, kind, detail, () -> help.get().hover());
    }

    void add(String text, Kind kind, String detail, Supplier<HoverInfo> help) {
        if (match(text) >= 0) {
            choices.putIfAbsent(text, new Choice(text, kind, detail, help));
        }
    }

    private int match(String text) {
        return Completions.rank(text, typed);
    }
}
