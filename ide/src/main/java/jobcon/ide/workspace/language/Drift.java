package jobcon.ide.workspace.language;

import java.util.List;
import jobcon.assembler.SourceFile;
import jobcon.assembler.SymbolIndex;
import jobcon.ide.workspace.LineMap;
import org.jspecify.annotations.Nullable;

/** How a text has moved away from what a build read. A line that has no counterpart is given as 0. */
final class Drift {
    private final List<String> built;
    private final List<String> now;
    private final @Nullable LineMap map;

    Drift(SymbolIndex index, Source source) {
        built = withoutEmptyEnd(index.file(source.path()).map(SourceFile::lines).orElse(List.of()));
        now = withoutEmptyEnd(source.file().lines());
        map = built.isEmpty() || built.equals(now)
                ? null
                : new LineMap(String.join("\n", built), String.join("\n", now));
    }

    private static List<String> withoutEmptyEnd(List<String> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(0, end);
    }

    /** Where a built line is now, even if it has been edited. */
    int follow(int builtLine) {
        return map == null ? builtLine : map.newLine(builtLine).orElse(0);
    }

    /** Where a built line is now, if it is just as it was. */
    int lineNow(int builtLine) {
        int line = follow(builtLine);
        return isSame(builtLine, line) ? line : 0;
    }

    /** Where a line was in the build, if it is just as it was. */
    int lineThen(int line) {
        int builtLine = map == null ? line : map.oldLine(line).orElse(0);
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
