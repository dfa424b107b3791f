package jobcon.lsp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jobcon.ide.service.language.FoldRegion;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.OutlineEntry;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.SourceOutline;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.jspecify.annotations.Nullable;

/** Translates outlines and folds. It uses only the symbol kinds that every client knows. */
@SuppressWarnings("deprecation") // SymbolInformation is the only form that a minimal client understands.
final class SymbolLists {
    /** A client asks again for each letter of the query. */
    private static final int MAX_MATCHES = 1000;

    private SymbolLists() {}

    static List<Either<SymbolInformation, DocumentSymbol>> ofDocument(ServerContext context, SourceDocument source) {
        List<OutlineEntry> outline = SourceOutline.of(source);
        if (context.features().symbolHierarchy()) {
            return outline.stream()
                    .map(entry -> Either.<SymbolInformation, DocumentSymbol>forRight(nested(source, entry)))
                    .toList();
        }
        return flat(context.uri(source.path()), source, outline, null)
                .map(Either::<SymbolInformation, DocumentSymbol>forLeft)
                .toList();
    }

    /** The names that hold the query's letters in order, in any case. The client ranks them; of too many, it gets the shortest. */
    static List<SymbolInformation> matching(ServerContext context, List<LanguageService> projects, String query) {
        return projects.stream()
                .flatMap(project -> project.symbols().stream())
                .filter(entry -> !entry.place().isBuildOption() && matches(entry.name(), query))
                .sorted(Comparator.comparingInt(entry -> entry.name().length()))
                .map(entry -> new SymbolInformation(entry.name(), kind(entry), context.location(entry.place())))
                .distinct()
                .limit(MAX_MATCHES)
                .toList();
    }

    static List<FoldingRange> folds(List<FoldRegion> regions) {
        List<FoldingRange> folds = new ArrayList<>();
        for (FoldRegion region : regions) {
            FoldingRange fold = new FoldingRange(region.firstLine() - 1, region.lastLine() - 1);
            fold.setKind(region.comment() ? FoldingRangeKind.Comment : null);
            folds.add(fold);
            folds.addAll(folds(region.children()));
        }
        return folds;
    }

    private static boolean matches(String name, String query) {
        String letters = name.toLowerCase(Locale.ROOT);
        int at = -1;
        for (char letter : query.strip().toLowerCase(Locale.ROOT).toCharArray()) {
            at = letters.indexOf(letter, at + 1);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }

    private static DocumentSymbol nested(SourceDocument source, OutlineEntry entry) {
        return new DocumentSymbol(
                name(entry),
                kind(entry),
                extent(source, entry),
                Document.range(entry.place()),
                entry.detail(),
                entry.children().stream().map(child -> nested(source, child)).toList());
    }

    private static Stream<SymbolInformation> flat(
            String uri, SourceDocument source, List<OutlineEntry> entries, @Nullable String container) {
        return entries.stream()
                .flatMap(entry -> Stream.concat(
                        Stream.of(new SymbolInformation(
                                name(entry), kind(entry), new Location(uri, extent(source, entry)), container)),
                        flat(uri, source, entry.children(), name(entry))));
    }

    /** The protocol forbids a blank name, which a test has while it is being typed. */
    private static String name(OutlineEntry entry) {
        return entry.name().isBlank() ? "(unnamed)" : entry.name();
    }

    private static Range extent(SourceDocument source, OutlineEntry entry) {
        int last = Math.min(entry.lastLine(), source.lineCount());
        return new Range(
                new Position(entry.place().line() - 1, 0),
                new Position(last - 1, source.line(last).length()));
    }

    private static SymbolKind kind(OutlineEntry entry) {
        return switch (entry.kind()) {
            case CONSTANT -> SymbolKind.Constant;
            case ENUM -> SymbolKind.Enum;
            case VARIABLE, PARAMETER -> SymbolKind.Variable;
            case FIELD -> SymbolKind.Field;
            case STRUCT, JOB -> SymbolKind.Class;
            case LABEL -> SymbolKind.Property;
            case PROC -> SymbolKind.Function;
            case DATA -> SymbolKind.Array;
            case ASSET -> SymbolKind.File;
            case MACRO -> SymbolKind.Method;
        };
    }
}
