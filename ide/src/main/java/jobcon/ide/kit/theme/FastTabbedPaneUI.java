package jobcon.ide.kit.theme;

import com.formdev.flatlaf.ui.FlatTabbedPaneUI;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/** FlatLaf's tabbed pane UI with no antialiasing of the content border, which would process every pixel of the page. */
public final class FastTabbedPaneUI extends FlatTabbedPaneUI {
    /** Swing calls this by reflection. */
    public static ComponentUI createUI(JComponent tabs) {
        return new FastTabbedPaneUI();
    }

    @Override
    protected void paintContentBorder(Graphics graphics, int placement, int selected) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        super.paintContentBorder(pen, placement, selected);
        pen.dispose();
    }
}
