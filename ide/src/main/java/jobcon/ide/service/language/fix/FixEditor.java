package jobcon.ide.service.language.fix;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jobcon.assembler.source.Fix;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.service.language.HeaderInserter;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.format.SourceFormatter;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TextEdit;
import jobcon.ide.service.text.TextRange;

/**
 * Turns the edits of a fix in one file into text edits. Around a line that was formatted, the result is formatted too.
 * Any other line keeps its layout, and new statements take its indent.
 */
final class FixEditor {
    private final SourceDocument source;
    private final Map<Integer, List<Fix.Edit>> byLine = new TreeMap<>();
    private final List<TextEdit> headers = new ArrayList<>();

    FixEditor(SourceDocument source) {
        this.source = source;
    }

    /** @param line the current number of the edit's line */
    void add(Fix.Edit edit, int line) {
        if (edit.kind() == Fix.Kind.ADD_HEADER) {
            HeaderInserter.insertion(source, edit.text(), line)
                    .ifPresent(change -> headers.add(toEdit(change.offset(), change)));
        } else {
            byLine.computeIfAbsent(line, key -> new ArrayList<>()).add(edit);
        }
    }

    List<TextEdit> edits() {
        if (byLine.isEmpty()) {
            return headers;
        }
        List<String> lines = new ArrayList<>();
        int[] ends = new int[source.lineCount() + 1];
        for (int line = 1; line <= source.lineCount(); line++) {
            lines.addAll(
                    byLine.containsKey(line)
                            ? edited(source.line(line), byLine.get(line))
                            : List.of(source.line(line)));
            ends[line] = lines.size();
        }
        SourceDocument before = formatted(source.file().lines());
        List<String> after = formatted(lines).file().lines();
        List<TextEdit> edits = new ArrayList<>(headers);
        for (int line : byLine.keySet()) {
            String old = source.line(line);
            List<String> result = (before.line(line).equals(old) ? after : lines).subList(ends[line - 1], ends[line]);
            int start = source.start(line);
            if (result.isEmpty()) {
                edits.add(toEdit(start, new TextChange(start, old + (line < source.lineCount() ? "\n" : ""), "")));
            } else {
                TextChange.minimal(start, old, String.join("\n", result))
                        .ifPresent(change -> edits.add(toEdit(change.offset(), change)));
            }
        }
        return edits;
    }

    private TextEdit toEdit(int offset, TextChange change) {
        TextRange place = new TextRange(
                source.path(),
                source.lineAt(offset),
                source.columnAt(offset) + 1,
                change.removed().length());
        return new TextEdit(place, change.removed(), change.inserted());
    }

    private SourceDocument formatted(List<String> lines) {
        StringBuilder text = new StringBuilder(String.join("\n", lines));
        SourceFormatter.format(new SourceDocument(source.path(), text.toString()))
                .forEach(change -> change.applyTo(text));
        return new SourceDocument(source.path(), text.toString());
    }

    /** The lines that take the place of one. */
    private static List<String> edited(String line, List<Fix.Edit> edits) {
        TokenizedLine tokens = TokenizedLine.of(line);
        boolean labelled = tokens.head() > 0;
        int head = tokens.head() < tokens.size() ? tokens.start(tokens.head()) : 0;
        String indent = line.substring(0, head).replaceAll("\\S", " ");
        StringBuilder text = new StringBuilder(line);
        List<String> above = new ArrayList<>();
        List<String> below = new ArrayList<>();
        List<Fix.Edit> rightToLeft = edits.stream()
                .sorted(Comparator.comparingInt(edit -> -edit.at().column()))
                .toList();
        for (Fix.Edit edit : rightToLeft) {
            int start = edit.at().column() - 1;
            switch (edit.kind()) {
                case REPLACE -> text.replace(start, start + edit.at().length(), edit.text());
                case ADD_ARGUMENT -> text.insert(tokens.end(tokens.size() - 1), ", " + edit.text());
                case INSERT_BEFORE -> edit.text().lines().forEach(statement -> above.add(indent + statement));
                case INSERT_AFTER -> edit.text().lines().forEach(statement -> below.add(indent + statement));
                case DELETE_LINE -> {
                    return List.of();
                }
                case ADD_HEADER -> throw new IllegalArgumentException("a header belongs to no line");
            }
        }
        // A jump to the line's label must run the new statements too.
        if (labelled && head > 0 && !above.isEmpty()) {
            above.add(0, line.substring(0, head).stripTrailing());
            text.replace(0, head, indent);
        }
        above.add(text.toString());
        above.addAll(below);
        return above;
    }
}
