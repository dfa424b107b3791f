package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.syntax.SourceBlock;

/** A foldable range of lines: a block, or three or more lines of comment. */
public record Fold(int firstLine, int lastLine, boolean comment, List<Fold> children) {
    private static final int SHORTEST_COMMENT = 3;

    public static List<Fold> of(Source source) {
        return inside(source.blocks(), source);
    }

    private static List<Fold> inside(SourceBlock block, Source source) {
        List<Fold> folds = new ArrayList<>();
        int next = block.first() + 1;
        for (SourceBlock child : block.children()) {
            addComments(source, next, child.first() - 1, folds);
            if (child.last() > child.first()) {
                folds.add(new Fold(child.first(), child.last(), false, inside(child, source)));
            }
            next = child.last() + 1;
        }
        addComments(source, next, block.last(), folds);
        return List.copyOf(folds);
    }

    private static void addComments(Source source, int first, int last, List<Fold> folds) {
        int start = first;
        for (int line = first; line <= last + 1; line++) {
            if (line > last || !source.line(line).stripLeading().startsWith(";")) {
                if (line - start >= SHORTEST_COMMENT) {
                    folds.add(new Fold(start, line - 1, true, List.of()));
                }
                start = line + 1;
            }
        }
    }
}
