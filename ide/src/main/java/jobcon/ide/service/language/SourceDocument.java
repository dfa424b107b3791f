package jobcon.ide.service.language;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.BlockMatcher;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.language.highlight.MmlHighlighter;
import jobcon.ide.service.text.LineMap;
import org.jspecify.annotations.Nullable;

/** An immutable snapshot of a file's text in the editor. Reuse it while the text is unchanged: it caches line offsets and blocks. */
public final class SourceDocument {
    private final SourceFile file;
    private final int[] starts;
    private @Nullable SourceBlock blocks;
    private @Nullable FlowStructure flow;

    /** @param file absolute and normalized, or {@code std/NAME} */
    public SourceDocument(Path file, String text) {
        this(new SourceFile(file, !file.isAbsolute(), List.of(text.split("\n", -1))));
    }

    public SourceDocument(SourceFile file) {
        this.file = file;
        starts = new int[Math.max(file.lines().size(), 1)];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + file.line(i).length() + 1;
        }
    }

    public SourceFile file() {
        return file;
    }

    public Path path() {
        return file.absolutePath();
    }

    public boolean isMml() {
        return path().toString().toLowerCase(Locale.ROOT).endsWith(".mml");
    }

    public int lineCount() {
        return starts.length;
    }

    public String line(int line) {
        return file.line(line);
    }

    public int start(int line) {
        return starts[line - 1];
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, Math.max(offset, 0));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** An offset's distance from the start of its line. */
    public int columnAt(int offset) {
        int line = lineAt(offset);
        return Math.min(Math.max(offset, 0) - start(line), line(line).length());
    }

    /** Maps the lines that a build read to these. A build omits the final empty line, so empty ends are ignored. */
    LineMap changesSince(SymbolIndex build) {
        return changesSince(build.file(path()).map(SourceFile::lines).orElse(List.of()));
    }

    public LineMap changesSince(List<String> built) {
        return new LineMap(withoutEmptyEnd(built), withoutEmptyEnd(file.lines()));
    }

    private static List<String> withoutEmptyEnd(List<String> lines) {
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        return lines.subList(0, end);
    }

    public SourceBlock blocks() {
        if (blocks == null) {
            blocks = BlockMatcher.match(
                    file.lines(), text -> ClassifiedLine.of(text, false).syntax());
        }
        return blocks;
    }

    public FlowStructure flow() {
        if (flow == null) {
            flow = new FlowStructure(this);
        }
        return flow;
    }

    /** The highlighting of a line of assembly or MML. */
    public List<HighlightToken> tokens(int line) {
        return isMml()
                ? MmlHighlighter.tokens(line(line))
                : classifiedLine(line).tokens();
    }

    public ClassifiedLine classifiedLine(int line) {
        return classifiedLine(line, line(line));
    }

    /** Classifies a text in the context of a given line. */
    public ClassifiedLine classifiedLine(int line, String text) {
        SourceBlock block = blocks().at(line);
        return ClassifiedLine.of(text, block.first() != line && block.holdsEnumMembers());
    }
}
