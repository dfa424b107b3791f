package jobcon.ide.editor.text;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.language.GutterAnnotation;
import jobcon.spec.machine.MemoryMap;
import org.fife.ui.rsyntaxtextarea.folding.Fold;
import org.jspecify.annotations.Nullable;

/** The editor's gutter. Its columns are, from the left: breakpoint or test, line number, stack depth, cycles, yield marker and folds. */
public final class EditorGutter extends JComponent {
    private static final int JOB_STACK = MemoryMap.JOB_STACK_SIZE;
    private static final int NEARLY_FULL = JOB_STACK - 2;

    private enum Column {
        BREAKPOINT,
        NUMBER,
        DEPTH,
        CYCLES,
        YIELD,
        FOLD
    }

    private final IdeServices host;
    private final CodeArea area;
    private final DiagnosticUnderlines underlines;
    private final EditorHighlighter highlighter;
    private final TestMarks tests;
    private final Icon ghost = Icons.BREAKPOINT.in(ThemeColor.GAUGE_TRACK);
    private final int[] rightEdges = new int[Column.values().length];
    private Map<Integer, GutterAnnotation> facts = Map.of();
    private FontMetrics mono = getFontMetrics(ThemeFonts.editor());
    private FontMetrics small = getFontMetrics(ThemeFonts.small());
    private int hovered;
    private int caretLine;
    private boolean selecting;

    public EditorGutter(
            IdeServices host,
            CodeArea area,
            DiagnosticUnderlines underlines,
            EditorHighlighter highlighter,
            TestMarks tests) {
        this.tests = tests;
        this.host = host;
        this.area = area;
        this.underlines = underlines;
        this.highlighter = highlighter;
        setName("gutter." + area.file().getFileName());
        setOpaque(true);
        setToolTipText("");
        Listeners.onPress(this, this::press);
        Listeners.onHover(this, at -> hover(at != null && togglesBreakpoint(columnAt(at.x)) ? lineAt(at.y) : 0));
        area.addCaretListener(event -> followCaret());
        Listeners.onResize(area, () -> {
            revalidate();
            repaint();
        });
    }

    public void show(Map<Integer, GutterAnnotation> lines) {
        facts = lines;
        repaint();
    }

    private void followCaret() {
        int line = area.getCaretLineNumber();
        if (line != caretLine || selecting != area.hasSelection()) {
            caretLine = line;
            selecting = area.hasSelection();
            repaint();
        }
    }

    private void hover(int line) {
        if (line != hovered) {
            hovered = line;
            repaint();
        }
    }

    private boolean togglesBreakpoint(Column column) {
        return area.isAssembly() && (column == Column.BREAKPOINT || column == Column.NUMBER);
    }

    /** A breakpoint that a key has set on a {@code .test} line covers its mark. */
    private boolean showsTest(int line) {
        return tests.isAt(line) && !breakpoints().containsKey(line);
    }

    private int width(Column column) {
        if (!area.isAssembly() && column != Column.NUMBER) {
            return Theme.scale(3);
        }
        int digit = mono.charWidth('0');
        return switch (column) {
            case BREAKPOINT -> Theme.scale(18);
            case NUMBER ->
                digit * Math.max(2, Integer.toString(area.getLineCount()).length());
            case DEPTH -> small.stringWidth("16/16") + Theme.scale(12);
            case CYCLES -> small.stringWidth("00c") + Theme.scale(3);
            case YIELD -> Theme.scale(14);
            case FOLD -> Theme.scale(12);
        };
    }

    private int right(Column column) {
        return rightEdges[column.ordinal()];
    }

    private void measure() {
        mono = getFontMetrics(ThemeFonts.editor());
        small = getFontMetrics(ThemeFonts.small());
        int right = 0;
        for (Column column : Column.values()) {
            right += width(column);
            rightEdges[column.ordinal()] = right;
        }
    }

    private Column columnAt(int x) {
        return Stream.of(Column.values())
                .filter(column -> x < right(column))
                .findFirst()
                .orElse(Column.FOLD);
    }

    /** The line at a y coordinate; 0 below the last line. */
    private int lineAt(int y) {
        int offset = Math.max(0, area.viewToModel2D(new Point(0, y)));
        return area.positions()
                        .boundsOf(offset)
                        .filter(at -> y < at.y + at.height)
                        .isPresent()
                ? area.positions().lineAt(offset)
                : 0;
    }

    @Override
    public Dimension getPreferredSize() {
        measure();
        return new Dimension(right(Column.FOLD), Math.max(area.getHeight(), area.getPreferredSize().height));
    }

    private void press(MouseEvent event) {
        int line = lineAt(event.getY());
        if (line == 0) {
            return;
        }
        Column column = columnAt(event.getX());
        Fold fold = area.getFoldManager().getFoldForLine(line - 1);
        if (showsTest(line) && togglesBreakpoint(column)) {
            tests.press(line, event);
        } else if (SwingUtilities.isRightMouseButton(event) || event.isPopupTrigger()) {
            area.setCaretPosition(area.positions().offsetOf(line, 1));
            host.commands().perform(MenuCommand.EDIT_BREAKPOINT);
        } else if (togglesBreakpoint(column)) {
            host.workspace().breakpoints().toggle(area.file(), line);
        } else if (column == Column.FOLD && fold != null) {
            fold.toggleCollapsedState();
            repaint();
        }
    }

    private Map<Integer, LineBreakpoint> breakpoints() {
        return host.workspace().breakpoints().in(area.file()).stream()
                .collect(Collectors.toMap(LineBreakpoint::line, breakpoint -> breakpoint, (first, other) -> first));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int line = lineAt(event.getY());
        Column column = columnAt(event.getX());
        List<String> parts = new ArrayList<>();
        LineBreakpoint breakpoint = breakpoints().get(line);
        GutterAnnotation fact = facts.get(line);
        if (togglesBreakpoint(column)) {
            if (breakpoint != null) {
                parts.add(ToolTipHtml.text(describe(breakpoint)));
            } else if (tests.isAt(line)) {
                parts.add(ToolTipHtml.text(tests.describe(line)));
            }
            underlines.onLine(line).forEach(problem -> parts.add(ToolTipHtml.of(problem)));
        } else if (column != Column.FOLD && fact != null) {
            parts.add(ToolTipHtml.text(fact.describe()));
        }
        return parts.isEmpty() ? null : ToolTipHtml.html(parts);
    }

    private static String describe(LineBreakpoint breakpoint) {
        List<String> limits = new ArrayList<>();
        if (!breakpoint.condition().isBlank()) {
            limits.add("if " + breakpoint.condition());
        }
        if (breakpoint.hitCount() > 1) {
            limits.add("from hit " + breakpoint.hitCount());
        }
        if (!breakpoint.job().isBlank()) {
            limits.add("for job " + breakpoint.job());
        }

        String kind = breakpoint.enabled() ? "Breakpoint " : "Disabled breakpoint ";
        return kind + String.join(", ", limits) + "\nClick to remove it, or right-click to edit it.";
    }

    private static Icon icon(LineBreakpoint breakpoint) {
        if (!breakpoint.enabled()) {
            return Icons.BREAKPOINT_OFF;
        }
        if (!breakpoint.message().isEmpty()) {
            return Icons.LOG_POINT;
        }
        return breakpoint.isPlain() ? Icons.BREAKPOINT : Icons.BREAKPOINT_IF;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        measure();
        Graphics2D pen = (Graphics2D) graphics.create();
        Rectangle clip = pen.getClipBounds();
        pen.setColor(ThemeColor.PAPER.color());
        pen.fill(clip);
        FlatUIUtils.setRenderingHints(pen);
        Map<Integer, LineBreakpoint> breakpoints = breakpoints();
        Map<Integer, ThemeColor> problems = underlines.byLine();
        int line = lineAt(clip.y);
        Rectangle row =
                area.positions().boundsOf(area.positions().offsetOf(line, 1)).orElseGet(Rectangle::new);
        for (;
                line > 0 && line <= area.getLineCount() && row.height > 0 && row.y < clip.getMaxY();
                row.y += area.getLineHeight()) {
            paintLine(pen, line, row, breakpoints.get(line), problems.get(line));
            Fold fold = area.getFoldManager().getFoldForLine(line - 1);
            if (fold != null) {
                paintFold(pen, row, fold.isCollapsed());
            }
            line += 1 + (fold != null && fold.isCollapsed() ? fold.getLineCount() : 0);
        }
        pen.dispose();
    }

    private void paintLine(
            Graphics2D pen,
            int line,
            Rectangle row,
            @Nullable LineBreakpoint breakpoint,
            @Nullable ThemeColor problem) {
        boolean atCaret = line == area.getCaretLineNumber() + 1;
        boolean executing = highlighter.executionLine().orElse(0) == line;
        if (executing || (atCaret && !area.hasSelection())) {
            pen.setColor((executing ? ThemeColor.EXECUTION_LINE : ThemeColor.CURRENT_LINE).color());
            pen.fillRect(0, row.y, getWidth(), row.height);
        }
        int iconY = row.y + (row.height - ghost.getIconHeight()) / 2;
        if (breakpoint == null && tests.isAt(line)) {
            tests.iconAt(line).paintIcon(this, pen, Theme.scale(1), iconY);
        } else if (breakpoint != null || line == hovered) {
            (breakpoint != null ? icon(breakpoint) : ghost).paintIcon(this, pen, Theme.scale(1), iconY);
        }
        if (executing) {
            Icons.EXECUTION.paintIcon(this, pen, Theme.scale(3), iconY);
        }
        ThemeColor number = problem != null ? problem : atCaret ? ThemeColor.TEXT : ThemeColor.FAINT;
        write(pen, Integer.toString(line), mono, number, right(Column.NUMBER), row);
        GutterAnnotation fact = facts.get(line);
        if (fact != null) {
            paintFacts(pen, fact, row);
        }
    }

    private void paintFacts(Graphics2D pen, GutterAnnotation fact, Rectangle row) {
        if (fact.depth().isPresent()) {
            int depth = fact.depth().getAsInt();
            ThemeColor hue = depth == 0 || fact.stale() ? ThemeColor.FAINT : ThemeColor.DIM;
            if (fact.onJobStack() && !fact.stale() && depth >= NEARLY_FULL) {
                hue = depth > JOB_STACK ? ThemeColor.ERROR : ThemeColor.WARNING;
            }
            String outOf = "/" + JOB_STACK;
            int right = right(Column.DEPTH) - Theme.scale(3);
            int slash = right - small.stringWidth(outOf);
            write(pen, Integer.toString(depth), small, hue, slash, row);
            if (fact.onJobStack()) {
                write(pen, outOf, small, ThemeColor.FAINT, right, row);
            }
        }
        write(pen, fact.cycles() + "c", small, ThemeColor.FAINT, right(Column.CYCLES), row);
        if (fact.mayYield()) {
            // The yield road sign: a triangle that points down.
            float half = UIScale.scale(4.5f);
            float x = right(Column.YIELD) - half;
            float y = row.y + row.height / 2f;
            pen.setColor((fact.stale() ? ThemeColor.FAINT : ThemeColor.YIELD).color());
            pen.fill(FlatUIUtils.createPath(x - half, y - half * 0.8, x + half, y - half * 0.8, x, y + half));
        }
    }

    private void paintFold(Graphics2D pen, Rectangle row, boolean closed) {
        float arm = UIScale.scale(3f);
        float x = right(Column.FOLD) - width(Column.FOLD) / 2f;
        float y = row.y + row.height / 2f;
        pen.setColor((closed ? ThemeColor.TEXT : ThemeColor.FAINT).color());
        pen.setStroke(new BasicStroke(UIScale.scale(1.2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(
                closed
                        ? FlatUIUtils.createPath(false, x - arm / 2, y - arm, x + arm / 2, y, x - arm / 2, y + arm)
                        : FlatUIUtils.createPath(false, x - arm, y - arm / 2, x, y + arm / 2, x + arm, y - arm / 2));
    }

    private void write(Graphics2D pen, String text, FontMetrics font, ThemeColor hue, int right, Rectangle row) {
        pen.setFont(font.getFont());
        pen.setColor(hue.color());
        FlatUIUtils.drawString(this, pen, text, right - font.stringWidth(text), row.y + area.getMaxAscent());
    }
}
