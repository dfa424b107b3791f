package jobcon.ide.service.language.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.ide.service.language.FlowStructure;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.text.TextChange;

/**
 * Formats source in the style of the samples: labels and declarations at the margin, statements at column 8, operands
 * at 16 and comments at 40. Each {@code if} or loop indents its statements and their operands by 4. It changes only spacing, and keeps a wider column that neighbouring lines already share.
 */
public final class SourceFormatter {
    private static final int LEAST_COMMENT_GAP = 2;

    private SourceFormatter() {}

    /** The spacing changes, last first. No line is added or removed. MML keeps its layout. */
    public static List<TextChange> format(SourceDocument source) {
        if (source.isMml()) {
            return List.of();
        }
        List<ClassifiedLine> statements = IntStream.rangeClosed(1, source.lineCount())
                .mapToObj(source::classifiedLine)
                .toList();
        FlowStructure flow = source.flow();
        // A word that nothing closes may be a macro of another file, so it indents nothing.
        int[] columns = IntStream.range(0, statements.size())
                .map(i -> LineLayout.statementColumn(
                        flow.depthBefore(i + 1, SourceBlock::closed), flow.nestingOf(statements.get(i))))
                .toArray();
        List<String> lines = layOut(statements, columns);
        List<TextChange> changes = new ArrayList<>();
        for (int line = source.lineCount(); line >= 1; line--) {
            TextChange.minimal(source.start(line), source.line(line), lines.get(line - 1))
                    .ifPresent(changes::add);
        }
        return changes;
    }

    /** @param columns the statement column of each line */
    static List<String> layOut(List<ClassifiedLine> statements, int... columns) {
        List<String> code = code(IntStream.range(0, columns.length)
                .mapToObj(i -> LineLayout.of(statements.get(i), columns[i]))
                .toList());
        List<String> lines = new ArrayList<>();
        int above = 0;
        for (int i = 0; i < statements.size(); i++) {
            Optional<HighlightToken> comment = statements.get(i).comment();
            if (comment.isEmpty()) {
                above = 0;
                lines.add(code.get(i));
            } else {
                above = code.get(i).isEmpty()
                        ? loneColumn(statements, columns, i, above)
                        : tailColumn(statements, code, i);
                lines.add(LineLayout.pad(code.get(i), above)
                        + comment.get().text().stripTrailing());
            }
        }
        return lines;
    }

    private static List<String> code(List<LineLayout> rows) {
        List<String> code = new ArrayList<>();
        while (code.size() < rows.size()) {
            LineLayout first = rows.get(code.size());
            int end = code.size() + 1;
            while (end < rows.size()
                    && !first.run().isEmpty()
                    && rows.get(end).run().equals(first.run())) {
                end++;
            }
            List<LineLayout> run = rows.subList(code.size(), end);
            int needed =
                    run.stream().mapToInt(row -> row.left().length() + 1).max().orElseThrow();
            boolean shared = run.stream().allMatch(row -> row.writtenAt() == first.writtenAt());
            int column = shared ? Math.max(first.writtenAt(), needed) : needed;
            run.forEach(row -> code.add(row.at(column)));
        }
        return code;
    }

    /** The column of a comment alone on its line: the margin, the statement column, or that of the trailing comment above. */
    private static int loneColumn(List<ClassifiedLine> statements, int[] columns, int index, int above) {
        int start = statements.get(index).comment().orElseThrow().start();
        if (start == 0) {
            return 0;
        }
        int next = index;
        while (next < statements.size() - 1 && statements.get(next).words().isEmpty()) {
            next++;
        }
        ClassifiedLine below = statements.get(next);
        boolean introduces = below.head() < below.words().size()
                && below.words().get(below.head()).start() == start;
        if (introduces && !below.word(below.head()).equalsIgnoreCase("end")) {
            return columns[next];
        }
        int operands = columns[index] + LineLayout.MNEMONIC_WIDTH;
        return start >= operands ? Math.max(above, Math.max(LineLayout.COMMENT, operands)) : columns[index];
    }

    private static int tailColumn(List<ClassifiedLine> statements, List<String> code, int index) {
        int own = keptColumn(statements.get(index), code.get(index));
        if (code.get(index).length() >= LineLayout.COMMENT) {
            return own;
        }
        for (int other : new int[] {index - 1, index + 1}) {
            if (other >= 0
                    && other < code.size()
                    && code.get(other).length() >= LineLayout.COMMENT
                    && keptColumn(statements.get(other), code.get(other)) == own) {
                return own;
            }
        }
        return LineLayout.COMMENT;
    }

    private static int keptColumn(ClassifiedLine line, String code) {
        return line.comment()
                .map(comment -> code.length()
                        + Math.max(
                                LineLayout.gapBefore(line, comment, line.words().size()), LEAST_COMMENT_GAP))
                .orElse(0);
    }
}
