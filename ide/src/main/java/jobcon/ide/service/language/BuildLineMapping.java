package jobcon.ide.service.language;

import java.util.List;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.SourceFile;
import jobcon.ide.service.text.LineMap;

/** Maps line numbers between the text that a build read and the edited text. A line with no counterpart maps to 0. */
final class BuildLineMapping {
    private final List<String> built;
    private final List<String> now;
    private final LineMap between;

    /** The length of the common prefix, in lines. The common prefix and suffix are excluded from the diff. */
    private final int head;

    BuildLineMapping(SymbolIndex index, SourceDocument source) {
        built = withoutEmptyEnd(index.file(source.path()).map(SourceFile::lines).orElse(List.of()));
        now = withoutEmptyEnd(source.file().lines());
        // One line is kept on each side, so that neither text is empty.
        int most = Math.min(built.size(), now.size()) - 1;
        int start = 0;
        while (start < most && built.get(start).equals(now.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < most && built.get(built.size() - 1 - end).equals(now.get(now.size() - 1 - end))) {
            end++;
        }
        head = start;
        between = most < 0
                ? new LineMap("", "")
                : new LineMap(
                        String.join("\n", built.subList(start, built.size() - end)),
                        String.join("\n", now.subList(start, now.size() - end)));
    }

    private static List<String> withoutEmptyEnd(List<String> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(0, end);
    }

    /** The current number of a built line, even if the line has been edited. */
    int follow(int builtLine) {
        return builtLine <= head ? builtLine : between.newLine(builtLine - head).orElse(-head) + head;
    }

    /** The current number of a built line, if the line is unchanged. */
    int currentLine(int builtLine) {
        int line = follow(builtLine);
        return isSame(builtLine, line) ? line : 0;
    }

    /** The number of a line in the build, if the line is unchanged. */
    int builtLine(int line) {
        int builtLine = line <= head ? line : between.oldLine(line - head).orElse(-head) + head;
        return isSame(builtLine, line) ? builtLine : 0;
    }

    private boolean isSame(int builtLine, int line) {
        return builtLine >= 1
                && line >= 1
                && builtLine <= built.size()
                && line <= now.size()
                && built.get(builtLine - 1).equals(now.get(line - 1));
    }
}
