package jobcon.ide.service.language;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.source.PathResolver;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.Sources;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.assembler.syntax.StatementWord;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.text.LineMap;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.support.Plural;

/**
 * The language features that need a build: completion, hover, navigation, rename and the gutter. The text may have been
 * edited since the build. Create one for each build. Immutable and thread-safe.
 */
public final class LanguageService {
    static final SymbolIndex NO_NAMES = new SymbolIndex(List.of(), Map::of, List.of(), List.of(), List.of());
    private static final RenameResult NOTHING_TO_RENAME =
            new RenameResult.Refused("Only a name that the program defines can be renamed.");

    /** The service before any build: it knows only the built-in names and the text. */
    public static final LanguageService UNBUILT = new LanguageService(Optional.empty(), Optional.empty());

    private final Optional<Assembly> latest;
    private final SymbolIndex names;

    /** The latest index that has addresses and proofs. */
    private final SymbolIndex measures;

    private final boolean stale;

    /** @param good the latest successful build, which supplies what a failed one lacks */
    public LanguageService(Optional<Assembly> latest, Optional<Assembly> good) {
        this(latest, latest.map(Assembly::symbols), good.map(Assembly::symbols));
    }

    /** With other indexes than the game's own, such as those that cover its tests too. */
    public LanguageService(Optional<Assembly> latest, Optional<SymbolIndex> latestNames, Optional<SymbolIndex> good) {
        this.latest = latest;
        names = latestNames.or(() -> good).orElse(NO_NAMES);
        stale = names.lines().isEmpty();
        measures = stale ? good.orElse(names) : names;
    }

    public Completions complete(SourceDocument source, int caret) {
        if (source.isMml()) {
            return new MmlLanguage(source, latest).complete(caret);
        }
        EditorNameResolver lookup = new EditorNameResolver(source, names);
        return new CompletionEngine(lookup, source.lineAt(caret), entry -> describe(lookup, entry))
                .at(source.columnAt(caret));
    }

    public Optional<HoverInfo> hover(SourceDocument source, int offset) {
        if (source.isMml()) {
            return new MmlLanguage(source, latest).hover(offset);
        }
        WordAtCaret word = new WordAtCaret(source, offset, names);
        return word.entry()
                .map(entry -> describe(word.lookup, entry))
                .or(() -> word.reference().map(BuiltinHelp::hover))
                .map(hover -> word.startsCommand() ? withCycles(hover, source, word.line) : hover)
                .or(() -> word.libraryFile().map(StandardLibraryDocs::describe))
                .or(word::number);
    }

    /** The signature of the macro or proc that the caret's line calls, once the caret has reached its name. */
    public Optional<SignatureHelp> signature(SourceDocument source, int caret) {
        return source.isMml() ? Optional.empty() : SignatureFinder.at(source, caret, names);
    }

    /** The lines inside the {@code .if} branches that the build did not take. */
    public Set<Integer> inactiveLines(SourceDocument source) {
        return InactiveLines.of(source, names);
    }

    /** What each name in the text is, by the offset of its token. A name that no build has seen is left out. */
    public Map<Integer, SymbolIndex.Kind> symbolKinds(SourceDocument source) {
        return source.isMml() ? Map.of() : SymbolKinds.of(source, names);
    }

    /** The name's own place in its definition, also for an asset. */
    public Optional<TextRange> declaration(SourceDocument source, int offset) {
        WordAtCaret word = new WordAtCaret(source, offset, names);
        return instrument(source, offset)
                .map(InstrumentReferences::definition)
                .orElseGet(() -> word.entry().map(word.lookup::place));
    }

    /** Where a name is defined, or the start of a file that a line names. An asset is defined by its file. */
    public Optional<TextRange> definition(SourceDocument source, int offset) {
        WordAtCaret word = new WordAtCaret(source, offset, names);
        return word.entry()
                .map(entry -> assetFile(entry).orElseGet(() -> word.lookup.place(entry)))
                .filter(place -> !place.isBuiltIn())
                .or(() ->
                        word.included().flatMap(name -> fileNamed(name, source)).map(file -> TextRange.of(file, 1)))
                .or(() -> instrument(source, offset).flatMap(InstrumentReferences::definition));
    }

    /** The definition of a name, then its uses. A built-in name has only uses. */
    public List<TextRange> uses(SourceDocument source, int offset) {
        WordAtCaret word = new WordAtCaret(source, offset, names);
        Optional<Entry> entry = word.entry();
        if (entry.isEmpty()) {
            return word.token()
                    .filter(token -> token.kind() == HighlightToken.Kind.BUILTIN)
                    .map(token -> new OccurrenceFinder(token.text(), files(word.lookup)).undefined())
                    .or(() -> instrument(source, offset).map(InstrumentReferences::places))
                    .orElse(List.of());
        }
        OccurrenceFinder mentions = new OccurrenceFinder(entry.get().name(), files(word.lookup));
        TextRange definition = word.lookup.place(entry.get());
        return OccurrenceFinder.places(definition, mentions.of(definition)).stream()
                .filter(place -> !place.isBuildOption() && !place.isBuiltIn())
                .toList();
    }

    /** Whether the name at an offset can be renamed. Call this before prompting for the new name. */
    public RenameResult canRename(SourceDocument source, int offset) {
        return instrument(source, offset)
                .map(InstrumentReferences::checkRenamable)
                .or(() -> renamer(source, offset).map(RenamePlanner::checkRenamable))
                .orElse(NOTHING_TO_RENAME);
    }

    /**
     * Plans a rename, and verifies it with a trial build. This takes as long as a build, and the latest build must be
     * of the current text.
     */
    public RenameResult rename(SourceDocument source, int offset, String newName) {
        return instrument(source, offset)
                .map(found -> found.renameTo(newName, latest))
                .or(() -> renamer(source, offset).map(renamer -> renamer.renameTo(newName, latest)))
                .orElse(NOTHING_TO_RENAME);
    }

    /** The manual's page and anchor for the word at an offset, such as {@code cpu.md#arithmetic}. */
    public String manual(SourceDocument source, int offset) {
        WordAtCaret word = new WordAtCaret(source, offset, names);
        return word.entry()
                .map(LanguageService::manual)
                .or(() -> word.reference().map(BuiltinHelp::manual))
                .or(() -> word.libraryFile().map(StandardLibraryDocs::manual))
                .or(() -> word.statement.directive().map(Directive::manual))
                .or(() -> Optional.ofNullable(word.statement.syntax().statementWord())
                        .map(StatementWord::manual))
                .orElse("language.md");
    }

    /** The gutter annotations by line number. An edited line has none until it is built. */
    public Map<Integer, GutterAnnotation> gutter(SourceDocument source) {
        Map<Integer, GutterAnnotation> gutter = new HashMap<>();
        LineMap mapping = source.changesSince(measures);
        measures.linesOf(source.path()).forEach((built, facts) -> {
            int line = mapping.newLine(built).orElse(0);
            if (mapping.isUnchanged(built, line)) {
                boolean onJobStack = source.blocks()
                        .at(line)
                        .nearest(SourceBlock::holdsCode)
                        .filter(SourceBlock::mayRunOnJobStack)
                        .isPresent();
                gutter.put(
                        line, new GutterAnnotation(facts.depth(), onJobStack, facts.cycles(), facts.mayYield(), stale));
            }
        });
        return gutter;
    }

    /** The names of the whole program without locals and parameters, the user's before the library's. */
    public List<OutlineEntry> symbols() {
        return names.entries().stream()
                .filter(entry -> !entry.name().startsWith("@") && entry.kind() != SymbolIndex.Kind.PARAMETER)
                .sorted(Comparator.comparing(entry -> entry.definition().file().isLibrary()))
                .map(LanguageService::heading)
                .filter(heading -> !heading.place().isBuiltIn())
                .toList();
    }

    private static OutlineEntry heading(Entry entry) {
        String name = entry.owner().isEmpty() ? entry.name() : entry.owner() + "." + entry.name();
        TextRange place = TextRange.of(entry.definition());
        return new OutlineEntry(name, entry.kind(), SymbolDescriptions.detail(entry), place, place.line(), List.of());
    }

    private static String manual(Entry entry) {
        if (entry.definition().file().isLibrary()) {
            return StandardLibraryDocs.manual(entry);
        }
        return switch (entry.kind()) {
            case CONSTANT, LABEL -> "language.md#names";
            case ENUM -> Directive.ENUM.manual();
            case VARIABLE, FIELD, STRUCT -> Directive.VAR.manual();
            case PROC -> Directive.PROC.manual();
            case JOB -> "jobs.md";
            case DATA -> Directive.DATA.manual();
            case ASSET -> "assets.md";
            case MACRO, PARAMETER -> Directive.MACRO.manual();
        };
    }

    private HoverInfo describe(EditorNameResolver lookup, Entry entry) {
        // A broken build knows a constant's value, but no address and no proof.
        Entry measured = !stale
                        || (entry.kind() == SymbolIndex.Kind.CONSTANT
                                && entry.value().isPresent())
                ? entry
                : measures.named(entry.name()).stream()
                        .filter(old -> old.kind() == entry.kind() && old.owner().equals(entry.owner()))
                        .filter(old -> pathOf(old).equals(pathOf(entry)))
                        .findFirst()
                        .orElse(entry);
        return SymbolDescriptions.of(entry, lookup.place(entry), measured, measures);
    }

    private static Path pathOf(Entry entry) {
        return entry.definition().file().absolutePath();
    }

    private HoverInfo withCycles(HoverInfo hover, SourceDocument source, int line) {
        LineFacts facts = measures.linesOf(source.path()).get(new EditorNameResolver(source, measures).builtLine(line));
        if (facts == null) {
            return hover;
        }
        List<HoverInfo.Fact> rows = new ArrayList<>(hover.facts());
        String cycles = Plural.count(facts.cycles(), "cycle");
        rows.add(0, new HoverInfo.Fact("This line", facts.mayYield() ? cycles + "; the job may yield" : cycles));
        return new HoverInfo(hover.title(), hover.text(), rows);
    }

    private Optional<TextRange> assetFile(Entry entry) {
        SourceDocument source = new SourceDocument(entry.definition().file());
        ClassifiedLine line = source.classifiedLine(entry.definition().line());
        return line.syntax()
                .fileName()
                .filter(name ->
                        line.word(line.head() + 1).equals(entry.definition().text()))
                .flatMap(name -> fileNamed(name, source))
                .map(file -> TextRange.of(file, 1));
    }

    private Optional<Path> fileNamed(String name, SourceDocument from) {
        try {
            if (name.startsWith("std/") || from.file().isLibrary()) {
                return Optional.of(name.startsWith("std/") ? name : "std/" + name)
                        .filter(StandardLibrary.FILES::contains)
                        .map(Path::of);
            }
            return Optional.of(new PathResolver(Sources.disk()).sibling(from.path(), name));
        } catch (InvalidPathException invalid) {
            return Optional.empty();
        }
    }

    private Optional<InstrumentReferences> instrument(SourceDocument source, int offset) {
        return InstrumentReferences.at(source, offset, () -> {
            Map<Path, SourceDocument> files = new LinkedHashMap<>(Map.of(source.path(), source));
            Stream.concat(latest.map(Assembly::mmlFiles).orElse(List.of()).stream(), names.files().stream())
                    .forEach(file -> files.putIfAbsent(file.absolutePath(), new SourceDocument(file)));
            return List.copyOf(files.values());
        });
    }

    private Optional<RenamePlanner> renamer(SourceDocument source, int offset) {
        WordAtCaret word = new WordAtCaret(source, offset, names);
        return word.entry().map(entry -> new RenamePlanner(entry, files(word.lookup)));
    }

    /** The text being edited, then the build's other sources. */
    private List<EditorNameResolver> files(EditorNameResolver here) {
        List<EditorNameResolver> files = new ArrayList<>(List.of(here));
        for (SourceFile file : names.files()) {
            if (!file.absolutePath().equals(here.source.path())) {
                files.add(new EditorNameResolver(new SourceDocument(file), names));
            }
        }
        return files;
    }
}
