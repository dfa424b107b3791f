package jobcon.ide.kit.widget;

import java.awt.Component;
import java.awt.Graphics;
import java.util.function.IntConsumer;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableCellRenderer;
import javax.swing.table.TableModel;
import jobcon.ide.kit.theme.Theme;
import org.jspecify.annotations.Nullable;

/** Helpers for a {@link JTable} that has the IDE's style, follows the zoom and never renders text as HTML. */
public final class TableWidgets {
    private static final String HINT = "jobcon.hint";

    private TableWidgets() {}

    /** Sets the colour, icon, font, alignment or tip of a cell whose text is already set. */
    @FunctionalInterface
    public interface Styler {
        void style(JLabel cell, int row, int column);
    }

    /**
     * Widths are at 100% zoom, one for each column from the left. The last column takes the remaining width, which
     * {@link JTable#AUTO_RESIZE_LAST_COLUMN} does not ensure when the table itself is resized.
     */
    public static JTable create(TableModel model, String emptyHint, int... widths) {
        JTable table = new JTable(model) {
            @Override
            public void updateUI() {
                super.updateUI();
                for (int column = 0; column < Math.min(widths.length, getColumnCount()); column++) {
                    getColumnModel().getColumn(column).setPreferredWidth(Theme.scale(widths[column]));
                }
            }

            @Override
            public void doLayout() {
                int spare = getWidth();
                for (int column = 0; column < getColumnCount() - 1; column++) {
                    spare -= getColumnModel().getColumn(column).getPreferredWidth();
                }
                if (widths.length > 0
                        && (getTableHeader() == null || getTableHeader().getResizingColumn() == null)) {
                    int last = getColumnCount() - 1;
                    int least = last < widths.length ? Theme.scale(widths[last]) : Theme.scale(widths[0]);
                    getColumnModel().getColumn(last).setPreferredWidth(Math.max(spare, least));
                }
                super.doLayout();
            }

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                if (getRowCount() == 0) {
                    Widgets.paintHint(this, graphics, String.valueOf(getClientProperty(HINT)));
                }
            }
        };
        setHint(table, emptyHint);
        table.setFillsViewportHeight(true);
        table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        table.putClientProperty("terminateEditOnFocusLost", true);
        table.getTableHeader().setReorderingAllowed(false);
        TableCellRenderer heading = table.getTableHeader().getDefaultRenderer();
        if (heading instanceof JLabel label) {
            label.setHorizontalAlignment(SwingConstants.LEADING);
        }
        table.setDefaultRenderer(Object.class, renderer((cell, row, column) -> {}));
        return table;
    }

    public static void setHint(JTable table, String emptyHint) {
        table.putClientProperty(HINT, emptyHint);
        table.repaint();
    }

    public static TableCellRenderer renderer(Styler styler) {
        return Widgets.disableHtml(new DefaultTableCellRenderer() {
            @Override
            public Component getTableCellRendererComponent(
                    JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
                setForeground(null);
                setBackground(null);
                setIcon(null);
                setToolTipText(null);
                setHorizontalAlignment(LEADING);
                super.getTableCellRendererComponent(table, value, selected, false, row, column);
                styler.style(this, row, column);
                return this;
            }
        });
    }

    /** Calls back on a double click or Enter. */
    public static void onOpen(JTable table, IntConsumer row) {
        Listeners.onClick(table, event -> {
            int clicked = table.rowAtPoint(event.getPoint());
            if (event.getClickCount() == 2 && SwingUtilities.isLeftMouseButton(event) && clicked >= 0) {
                row.accept(clicked);
            }
        });
        Widgets.onKey(table, "ENTER", () -> {
            if (table.getSelectedRow() >= 0) {
                row.accept(table.getSelectedRow());
            }
        });
    }
}
