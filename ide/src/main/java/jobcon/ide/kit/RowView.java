package jobcon.ide.kit;

import java.awt.BorderLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The cell renderer for a {@link Row} in a tree or list. */
@SuppressWarnings("serial")
public final class RowView extends JPanel {
    private final JLabel text = Widgets.label("");
    private final JLabel detail = Widgets.label("");

    /** In a list the detail is right-aligned; in a tree it follows the text. */
    public RowView(boolean inList) {
        super(new BorderLayout());
        setOpaque(inList);
        setBorder(inList ? Widgets.padding(4, 10, 4, 10) : Widgets.padding(0, 0, 0, 4));
        detail.setBorder(Widgets.padding(0, 8, 0, 0));
        detail.setHorizontalAlignment(JLabel.TRAILING);
        add(text, BorderLayout.WEST);
        add(detail, BorderLayout.CENTER);
    }

    public RowView show(Row row) {
        text.setIcon(row.icon());
        text.setIconTextGap(Theme.scale(5));
        text.setText(row.text());
        text.setFont(Fonts.text());
        text.setForeground(ThemeColor.TEXT.color());
        detail.setText(row.detail());
        detail.setFont(Fonts.text());
        detail.setForeground(ThemeColor.DIM.color());
        getAccessibleContext().setAccessibleName(row.text());
        invalidate();
        return this;
    }

    /** The inherited method would also query the mouse position from the display, for every row. */
    @Override
    public void validate() {
        doLayout();
    }
}
