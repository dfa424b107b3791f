package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.syntax.SourceBlock;

/** A foldable range of lines: a block, an {@code if}, a loop, a sound of an MML file, or three or more lines of comment. */
public record FoldRegion(int firstLine, int lastLine, boolean comment, List<FoldRegion> children) {
    private static final int SHORTEST_COMMENT = 3;

    public static List<FoldRegion> of(SourceDocument source) {
        if (source.isMml()) {
            return MmlLanguage.outline(source).stream()
                    .map(sound -> new FoldRegion(sound.place().line(), lastNotes(source, sound), false, List.of()))
                    .filter(fold -> fold.lastLine() > fold.firstLine())
                    .toList();
        }
        return inside(source.flow().blocks(), source);
    }

    /** Blank lines and comments after a sound belong to what follows. */
    private static int lastNotes(SourceDocument source, OutlineEntry sound) {
        int line = sound.lastLine();
        while (line > sound.place().line() && source.line(line).matches("\\s*(;.*)?")) {
            line--;
        }
        return line;
    }

    private static List<FoldRegion> inside(SourceBlock block, SourceDocument source) {
        List<FoldRegion> folds = new ArrayList<>();
        int next = block.first() + 1;
        for (SourceBlock child : block.children()) {
            addComments(source, next, child.first() - 1, folds);
            if (child.last() > child.first() && (child.closed() || !child.isFlow())) {
                folds.add(new FoldRegion(child.first(), child.last(), false, inside(child, source)));
            }
            next = child.last() + 1;
        }
        addComments(source, next, block.last(), folds);
        return List.copyOf(folds);
    }

    private static void addComments(SourceDocument source, int first, int last, List<FoldRegion> folds) {
        int start = first;
        for (int line = first; line <= last + 1; line++) {
            if (line > last || !source.line(line).stripLeading().startsWith(";")) {
                if (line - start >= SHORTEST_COMMENT) {
                    folds.add(new FoldRegion(start, line - 1, true, List.of()));
                }
                start = line + 1;
            }
        }
    }
}
