package jobcon.ide.kit.widget;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JToolBar;

/** A horizontal toolbar that continues on further rows when it is too narrow for its controls. */
@SuppressWarnings("serial")
public class WrappingToolBar extends JToolBar {
    public WrappingToolBar() {
        setFloatable(false);
        // A parent may have asked for the height before it set the width.
        Listeners.onResize(this, () -> {
            if (getHeight() != getPreferredSize().height) {
                revalidate();
            }
        });
    }

    /** The width of a single row, and the height of the rows that the current width needs. */
    @Override
    public Dimension getPreferredSize() {
        Dimension single = super.getPreferredSize();
        return new Dimension(single.width, single.height + (rows().size() - 1) * rowHeight());
    }

    @Override
    public void doLayout() {
        List<List<Component>> rows = rows();
        if (rows.size() == 1) {
            super.doLayout();
            return;
        }
        int rowHeight = rowHeight();
        int top = getInsets().top;
        for (List<Component> row : rows) {
            int left = getInsets().left;
            for (Component control : row) {
                Dimension size = control.getPreferredSize();
                int height = control instanceof Separator ? rowHeight : size.height;
                control.setBounds(left, top + (rowHeight - height) / 2, size.width, height);
                left += size.width;
            }
            top += rowHeight;
        }
    }

    private int rowHeight() {
        Insets insets = getInsets();
        return super.getPreferredSize().height - insets.top - insets.bottom;
    }

    /** The visible controls by row. There is one row until the toolbar has a width. */
    private List<List<Component>> rows() {
        Insets insets = getInsets();
        int room = getWidth() == 0 ? Integer.MAX_VALUE : getWidth() - insets.left - insets.right;
        List<List<Component>> rows = new ArrayList<>();
        List<Component> row = new ArrayList<>();
        int used = 0;
        for (Component control : getComponents()) {
            if (control.isVisible()) {
                int width = control.getPreferredSize().width;
                if (used > 0 && used + width > room) {
                    rows.add(row);
                    row = new ArrayList<>();
                    used = 0;
                }
                row.add(control);
                used += width;
            }
        }
        rows.add(row);
        return rows;
    }
}
