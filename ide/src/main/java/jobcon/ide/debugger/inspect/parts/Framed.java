package jobcon.ide.debugger.inspect.parts;

import java.awt.Dimension;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;

/**
 * Content under a bar of tools, with a caption. In a wide panel the caption follows the tools; in a narrow one the tools
 * wrap and the caption takes two lines at the bottom.
 */
@SuppressWarnings("serial")
public final class Framed extends JPanel {
    private static final int GAP = 4;
    private static final int CAPTION_WIDTH = 420;

    private final List<JComponent> tools;
    private final JComponent content;
    private final JLabel headline = Widgets.label("");
    private final JLabel detail = Widgets.label("", ThemeColor.DIM);

    /** The caption's labels are named {@code name.headline} and {@code name.detail}. */
    public Framed(String name, List<JComponent> tools, JComponent content) {
        super(null);
        this.tools = tools;
        this.content = content;
        setName(name);
        headline.setName(name + ".headline");
        detail.setName(name + ".detail");
        tools.forEach(this::add);
        add(content);
        add(headline);
        add(detail);
    }

    public void setCaption(String first, String second) {
        headline.setText(first);
        detail.setText(second);
    }

    /** A caption that changes ten times a second must not lay out the whole window. */
    @Override
    public boolean isValidateRoot() {
        return true;
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension();
    }

    @Override
    public void doLayout() {
        int gap = Theme.scale(GAP);
        int rowHeight = tools.stream()
                .mapToInt(tool -> tool.getPreferredSize().height)
                .max()
                .orElse(0);
        int x = gap;
        int y = gap / 2;
        for (JComponent tool : tools.stream().filter(JComponent::isVisible).toList()) {
            Dimension size = tool.getPreferredSize();
            if (x > gap && x + size.width + gap > getWidth()) {
                x = gap;
                y += rowHeight + gap / 2;
            }
            int width = Math.min(size.width, getWidth() - x - gap);
            tool.setBounds(x, y + (rowHeight - size.height) / 2, width, size.height);
            x += width + gap;
        }
        int bottom = getHeight();
        if (getWidth() - x >= Theme.scale(CAPTION_WIDTH)) {
            x += 2 * gap;
            headline.setBounds(x, y, Math.min(headline.getPreferredSize().width, getWidth() - x), rowHeight);
            x += headline.getWidth() + 3 * gap;
            detail.setBounds(x, y, getWidth() - x - gap, rowHeight);
        } else {
            int line = getFontMetrics(headline.getFont()).getHeight();
            bottom -= 2 * line + gap;
            headline.setBounds(2 * gap, bottom + gap / 2, getWidth() - 3 * gap, line);
            detail.setBounds(2 * gap, bottom + gap / 2 + line, getWidth() - 3 * gap, line);
        }
        int top = y + rowHeight + gap / 2;
        content.setBounds(0, top, getWidth(), bottom - top);
    }
}
