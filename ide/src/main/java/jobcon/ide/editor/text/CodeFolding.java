package jobcon.ide.editor.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.text.BadLocationException;
import jobcon.ide.service.language.FoldRegion;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.fife.ui.rsyntaxtextarea.folding.FoldParserManager;
import org.fife.ui.rsyntaxtextarea.folding.FoldType;
import org.jspecify.annotations.Nullable;

/** Installs code folds, computed off the event thread, in a text area. */
public final class CodeFolding {
    private static final String STYLE = "text/jobcon";

    static {
        // The text area folds only a language that has a parser. This one leaves the folds as they are.
        FoldParserManager.get()
                .addFoldParserMapping(
                        STYLE,
                        area -> IntStream.range(0, area.getFoldManager().getFoldCount())
                                .mapToObj(area.getFoldManager()::getFold)
                                .collect(Collectors.toCollection(ArrayList::new)));
    }

    private final CodeArea area;
    private final List<Fold> all = new ArrayList<>();

    public CodeFolding(CodeArea area) {
        this.area = area;
    }

    static void enable(RSyntaxTextArea area) {
        area.setSyntaxEditingStyle(STYLE);
        area.setCodeFoldingEnabled(true);
    }

    /** Replaces the folds with those of the current text. A collapsed fold stays collapsed if a fold still starts on its line. */
    public void show(List<FoldRegion> found) {
        Set<Integer> closed =
                all.stream().filter(Fold::isCollapsed).map(Fold::getStartLine).collect(Collectors.toSet());
        all.clear();
        try {
            area.getFoldManager().setFolds(convert(found, null));
        } catch (BadLocationException outside) {
            throw new IllegalArgumentException(outside);
        }
        all.stream().filter(fold -> closed.contains(fold.getStartLine())).forEach(fold -> fold.setCollapsed(true));
        if (!closed.isEmpty()) {
            area.revalidate();
            area.repaint();
        }
    }

    private List<Fold> convert(List<FoldRegion> found, @Nullable Fold parent) throws BadLocationException {
        List<Fold> folds = new ArrayList<>();
        for (FoldRegion lines : found) {
            int type = lines.comment() ? FoldType.COMMENT : FoldType.CODE;
            int start = area.positions().endOf(lines.firstLine());
            Fold fold = parent == null ? new Fold(type, area, start) : parent.createChild(type, start);
            fold.setEndOffset(area.positions().endOf(lines.lastLine()));
            all.add(fold);
            folds.add(fold);
            convert(lines.children(), fold);
        }
        return folds;
    }
}
