package jobcon.ide.service.language.fix;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.text.LineMap;
import jobcon.ide.service.text.TextEdit;

/** A diagnostic's fix as edits of the current text. Apply them together, as one undo step. */
public record QuickFix(String title, List<TextEdit> edits) {
    /**
     * The fixes for the diagnostics on the caret's line, the nearest first. The text may have been edited since the
     * build: a fix is left out if one of its lines has changed.
     */
    public static List<QuickFix> at(SourceDocument source, int caret, List<Diagnostic> diagnostics) {
        return between(source, caret, caret, diagnostics);
    }

    /** Like {@link #at}, for every line that a selection from the caret to {@code end} touches. */
    public static List<QuickFix> between(SourceDocument source, int caret, int end, List<Diagnostic> diagnostics) {
        Mapper mapper = new Mapper(source);
        int first = source.lineAt(caret);
        int last = source.lineAt(Math.max(caret, end - 1));
        int column = source.columnAt(caret) + 1;
        Set<Fix> fixes = new LinkedHashSet<>();
        diagnostics.stream()
                .sorted(Comparator.comparingInt(diagnostic -> distance(diagnostic.location(), column)))
                .forEach(diagnostic -> diagnostic.fixes().stream()
                        .filter(fix -> placesOf(diagnostic, fix).anyMatch(at -> mapper.isOnLines(at, first, last)))
                        .forEach(fixes::add));
        return fixes.stream()
                .flatMap(fix -> mapper.map(fix).stream())
                .distinct()
                .toList();
    }

    private static int distance(Location at, int column) {
        return Math.max(0, Math.max(at.column() - column, column - at.column() - at.length()));
    }

    /** Where a fix is offered: at the user's line that has the diagnostic, and at the lines that it changes. */
    private static Stream<Location> placesOf(Diagnostic diagnostic, Fix fix) {
        Stream<Location> reported = Stream.concat(
                        Stream.of(diagnostic.location()),
                        diagnostic.notes().stream().map(Diagnostic.Note::location))
                .filter(at -> !at.file().isLibrary())
                .limit(1);
        return Stream.concat(reported, fix.edits().stream().map(Fix.Edit::at));
    }

    /** Maps the build's locations to the edited text. Other files are taken as they were built. */
    private static final class Mapper {
        private final SourceDocument source;
        private final Map<SourceFile, LineMap> changes = new LinkedHashMap<>();

        Mapper(SourceDocument source) {
            this.source = source;
        }

        /** A diagnostic about a whole file is on every line. */
        boolean isOnLines(Location at, int first, int last) {
            return at.file().absolutePath().equals(source.path())
                    && (at.line() == 0 || (first <= lineOf(at) && lineOf(at) <= last));
        }

        /** The current number of a location's line; 0 if the line has changed. */
        private int lineOf(Location at) {
            if (!at.file().absolutePath().equals(source.path())
                    || at.file().lines().isEmpty()) {
                return at.line();
            }
            int line = changes.computeIfAbsent(at.file(), file -> source.changesSince(file.lines()))
                    .newLine(at.line())
                    .orElse(at.line());
            boolean same = line <= source.lineCount()
                    && source.line(line).equals(at.file().line(at.line()));
            return same ? line : 0;
        }

        Optional<QuickFix> map(Fix fix) {
            Map<Path, List<Fix.Edit>> byFile = fix.edits().stream()
                    .collect(Collectors.groupingBy(
                            edit -> edit.at().file().absolutePath(), LinkedHashMap::new, Collectors.toList()));
            List<TextEdit> edits = new ArrayList<>();
            for (List<Fix.Edit> inFile : byFile.values()) {
                SourceFile file = inFile.get(0).at().file();
                FixEditor editor =
                        new FixEditor(file.absolutePath().equals(source.path()) ? source : new SourceDocument(file));
                for (Fix.Edit edit : inFile) {
                    int line = lineOf(edit.at());
                    if (line == 0) {
                        return Optional.empty();
                    }
                    editor.add(edit, line);
                }
                edits.addAll(editor.edits());
            }
            return edits.isEmpty() ? Optional.empty() : Optional.of(new QuickFix(fix.title(), edits));
        }
    }
}
