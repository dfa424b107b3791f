package jobcon.ide.editor.text;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.kit.theme.ThemeColor;

/** Paints the debugger's values at the ends of lines. Where a line is too long for that, they cover its comment, but never its code. */
public final class InlineValuePainter implements Consumer<Graphics> {
    private final CodeArea area;
    private final Supplier<Map<Integer, String>> values;

    /** @param values the text for each line number, fetched at each paint */
    public InlineValuePainter(CodeArea area, Supplier<Map<Integer, String>> values) {
        this.area = area;
        this.values = values;
    }

    @Override
    public void accept(Graphics graphics) {
        values.get().forEach((line, text) -> {
            String source = area.slice(
                    area.positions().offsetOf(line, 1), area.positions().endOf(line));
            int codeLength = source.substring(
                            0,
                            source.length() - TokenizedLine.of(source).comment().length())
                    .stripTrailing()
                    .length();
            area.positions()
                    .boundsOf(area.positions().endOf(line))
                    .ifPresent(lineEnd -> area.positions()
                            .boundsOf(area.positions().offsetOf(line, codeLength + 1))
                            .ifPresent(codeEnd -> paint(graphics, text, codeEnd.x, lineEnd)));
        });
    }

    private void paint(Graphics graphics, String text, int codeEnd, Rectangle lineEnd) {
        Graphics pen = graphics.create();
        FontMetrics metrics = area.getFontMetrics(area.getFont());
        int space = metrics.charWidth(' ');
        int width = metrics.stringWidth(text) + space;
        int x = Math.max(codeEnd + space, Math.min(lineEnd.x + 2 * space, area.getVisibleRect().width - width - space));
        FlatUIUtils.setRenderingHints(pen);
        if (x < lineEnd.x) {
            pen.setColor(ThemeColor.PAPER.color());
            pen.fillRect(x, lineEnd.y, lineEnd.x - x, lineEnd.height);
        }
        pen.setColor(ThemeColor.CARD.color());
        pen.fillRoundRect(x, lineEnd.y + 1, width, lineEnd.height - 2, space, space);
        pen.setColor(ThemeColor.TEAL.color());
        pen.setFont(area.getFont());
        FlatUIUtils.drawString(area, pen, text, x + space / 2, lineEnd.y + area.getMaxAscent());
        pen.dispose();
    }
}
