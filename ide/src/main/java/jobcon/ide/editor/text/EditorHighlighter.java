package jobcon.ide.editor.text;

import com.formdev.flatlaf.util.ColorFunctions;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.BadLocationException;
import javax.swing.text.JTextComponent;
import javax.swing.text.Position;
import jobcon.ide.kit.SoundToolsPanel;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.service.text.TextRange;
import org.jspecify.annotations.Nullable;

/**
 * Paints the highlights behind the text: lines that never ran, the debugger's current line, search matches, occurrences
 * of the name at the caret, playing notes, and diagnostics. Only visible lines are examined, so the cost does not
 * depend on the file's length.
 */
public final class EditorHighlighter implements javax.swing.text.Highlighter.HighlightPainter {
    private static final Pattern NAME = Pattern.compile("@?\\w+");
    private static final float LIGHT_OPACITY = 0.45f;

    private final CodeArea area;
    private final DiagnosticUnderlines underlines;
    private final IntPredicate neverRan;
    private List<TextRange> matches = List.of();
    private List<SoundToolsPanel.Highlight> lights = List.of();
    private @Nullable Position execution;
    private String name = "";

    public EditorHighlighter(CodeArea area, DiagnosticUnderlines underlines, IntPredicate neverRan) {
        this.neverRan = neverRan;
        this.area = area;
        this.underlines = underlines;
        try {
            area.getHighlighter().addHighlight(0, 0, this);
        } catch (BadLocationException impossible) {
            throw new IllegalStateException(impossible);
        }
        area.addCaretListener(event -> {
            String now = area.hasSelection() || !area.isAssembly() ? "" : nameAtCaret();
            if (!now.equals(name)) {
                name = now;
                area.repaint();
            }
        });
    }

    public void showMatches(List<TextRange> found) {
        matches = found;
        area.repaint();
    }

    void showLights(List<SoundToolsPanel.Highlight> lit) {
        if (!lit.equals(lights)) {
            lights = lit;
            area.repaint();
        }
    }

    public void showExecution(OptionalInt line) {
        execution = line.isPresent() ? area.positions().track(area.positions().endOf(line.getAsInt())) : null;
        area.repaint();
    }

    public OptionalInt executionLine() {
        return execution == null
                ? OptionalInt.empty()
                : OptionalInt.of(area.positions().lineAt(execution.getOffset()));
    }

    private String nameAtCaret() {
        int caret = area.getCaretPosition();
        return names(area.positions().lineAt(caret)).stream()
                .filter(word -> word.start() <= caret
                        && caret <= word.start() + word.text().length())
                .map(Word::text)
                .findFirst()
                .orElse("");
    }

    private record Word(int start, String text) {}

    private List<Word> names(int line) {
        List<Word> words = new ArrayList<>();
        for (var token = area.getTokenListForLine(line - 1);
                token != null && token.isPaintable();
                token = token.getNextToken()) {
            if (AsmTokenMaker.isName(token.getType())) {
                Matcher word = NAME.matcher(token.getLexeme());
                if (word.find()) {
                    words.add(new Word(token.getOffset() + word.start(), word.group()));
                }
            }
        }
        return words;
    }

    @Override
    public void paint(Graphics graphics, int unusedStart, int unusedEnd, Shape bounds, JTextComponent component) {
        Graphics2D pen = (Graphics2D) graphics.create();
        Rectangle clip = pen.getClipBounds();
        int first = area.positions().lineAt(area.viewToModel2D(new Point(0, clip.y)));
        int last = area.positions().lineAt(area.viewToModel2D(new Point(0, clip.y + clip.height)));
        int from = area.positions().offsetOf(first, 1);
        int to = area.positions().endOf(last);
        for (int line = first; line <= last; line++) {
            if (!area.getFoldManager().isLineHidden(line - 1) && neverRan.test(line)) {
                area.positions().boundsOf(area.positions().offsetOf(line, 1)).ifPresent(at -> shade(pen, at));
            }
        }
        if (execution != null) {
            pen.setColor(ThemeColor.EXECUTION_LINE.color());
            area.positions()
                    .boundsOf(execution.getOffset())
                    .ifPresent(at -> pen.fillRect(0, at.y, area.getWidth(), at.height));
        }
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (int line = first; line <= last && !name.isEmpty(); line++) {
            if (!area.getFoldManager().isLineHidden(line - 1)) {
                names(line).stream()
                        .filter(word -> word.text().equals(name))
                        .forEach(word ->
                                fill(pen, ThemeColor.OCCURRENCE.color(), word.start(), word.start() + name.length()));
            }
        }
        for (TextRange match : matches) {
            if (match.line() >= first && match.line() <= last) {
                int start = area.positions().offsetOf(match.line(), match.column());
                fill(pen, ThemeColor.MATCH.color(), start, start + match.length());
            }
        }
        for (SoundToolsPanel.Highlight light : lights) {
            if (light.start() >= from && light.end() <= to) {
                fill(pen, ColorFunctions.fade(light.hue().color(), LIGHT_OPACITY), light.start(), light.end());
            }
        }
        underlines.paint(pen, from, to);
        pen.dispose();
    }

    private void shade(Graphics2D pen, Rectangle line) {
        pen.setColor(ThemeColor.NEVER_RUN.color());
        pen.fillRect(0, line.y, area.getWidth(), line.height);
        pen.setColor(ThemeColor.PURPLE.color());
        pen.fillRect(0, line.y, Theme.scale(2), line.height);
    }

    private void fill(Graphics2D pen, Color color, int start, int end) {
        int arc = Theme.scale(4);
        pen.setColor(color);
        area.positions()
                .boundsOf(start)
                .ifPresent(left -> area.positions()
                        .boundsOf(Math.min(
                                end, area.positions().endOf(area.positions().lineAt(start))))
                        .ifPresent(
                                right -> pen.fillRoundRect(left.x, left.y, right.x - left.x, left.height, arc, arc)));
    }
}
