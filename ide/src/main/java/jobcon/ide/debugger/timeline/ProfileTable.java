package jobcon.ide.debugger.timeline;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumn;
import javax.swing.table.TableRowSorter;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.vm.analysis.profile.ProfileEntry;

/** The profile, sorted by any column. A click opens a row's line. */
final class ProfileTable {
    private static final int[] WIDTHS = {0, 92, 60, 80};

    private final ProfileTableModel rows = new ProfileTableModel();
    private final JTable table = TableWidgets.create(rows, "");
    private final JScrollPane scroll = Widgets.scroll(table);

    ProfileTable(Consumer<ProfileEntry> open) {
        table.setName("timeline.profile");
        TableRowSorter<ProfileTableModel> sorter = new TableRowSorter<>(rows) {
            @Override
            public void toggleSortOrder(int column) {
                boolean fresh = getSortKeys().get(0).getColumn() != column;
                if (fresh && column != ProfileTableModel.NAME) {
                    setSortKeys(List.of(new SortKey(column, SortOrder.DESCENDING)));
                } else {
                    super.toggleSortOrder(column);
                }
            }
        };
        for (int column = ProfileTableModel.CYCLES; column <= ProfileTableModel.TIMES; column++) {
            sorter.setComparator(column, Comparator.<Long>naturalOrder());
        }
        sorter.setSortKeys(List.of(new RowSorter.SortKey(ProfileTableModel.CYCLES, SortOrder.DESCENDING)));
        table.setRowSorter(sorter);
        table.setDefaultRenderer(Object.class, TableWidgets.renderer(this::style));
        IntConsumer openRow = row -> {
            if (row >= 0) {
                open.accept(costAt(row));
            }
        };
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseReleased(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && table.rowAtPoint(event.getPoint()) >= 0) {
                    openRow.accept(table.getSelectedRow());
                }
            }
        });
        Widgets.onKey(table, "ENTER", () -> openRow.accept(table.getSelectedRow()));
        fitColumns();
    }

    JComponent component() {
        return scroll;
    }

    /** Shows new figures. The selection follows its row if the order changes. */
    void show(ProfileResult answer) {
        Optional<ProfileEntry> selected =
                table.getSelectedRow() < 0 ? Optional.empty() : Optional.of(costAt(table.getSelectedRow()));
        String before = rows.getColumnName(ProfileTableModel.NAME);
        rows.show(answer);
        TableWidgets.setHint(
                table,
                answer.busy() == 0 ? "Nothing ran in these frames." : "A cartridge with no source names no procs.");
        if (!before.equals(rows.getColumnName(ProfileTableModel.NAME))) {
            for (int column = 0; column < rows.getColumnCount(); column++) {
                table.getColumnModel().getColumn(column).setHeaderValue(rows.getColumnName(column));
            }
            table.getTableHeader().repaint();
            scroll.getViewport().setViewPosition(new Point());
        }
        selected.ifPresent(kept -> IntStream.range(0, table.getRowCount())
                .filter(row -> costAt(row).address() == kept.address()
                        && costAt(row).subject().equals(kept.subject()))
                .findFirst()
                .ifPresent(row -> table.setRowSelectionInterval(row, row)));
    }

    /** The numbers keep their width at each zoom, and the names take the rest. */
    void fitColumns() {
        for (int number = ProfileTableModel.CYCLES; number <= ProfileTableModel.TIMES; number++) {
            TableColumn column = table.getColumnModel().getColumn(number);
            column.setMinWidth(0);
            column.setMaxWidth(Theme.scale(WIDTHS[number]));
            column.setMinWidth(Theme.scale(WIDTHS[number]));
        }
    }

    private ProfileEntry costAt(int row) {
        return rows.cost(table.convertRowIndexToModel(row));
    }

    private void style(JLabel cell, int shownRow, int column) {
        int row = table.convertRowIndexToModel(shownRow);
        cell.setToolTipText(rows.tip(row));
        if (column == ProfileTableModel.NAME) {
            rows.color(row).ifPresent(hue -> cell.setIcon(Icons.STOP.in(hue)));
        } else {
            cell.setText(rows.figure(row, column));
            cell.setHorizontalAlignment(SwingConstants.TRAILING);
        }
    }
}
