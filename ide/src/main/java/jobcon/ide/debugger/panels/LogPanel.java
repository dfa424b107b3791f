package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import jobcon.ide.debugger.PanelRefresh;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.HeadedTableModel;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.DebugModel;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.LogLine;

/**
 * The Log panel: the game's DEBUG_OUT output and its faults. It scrolls to new lines unless the user has scrolled up.
 */
@SuppressWarnings("serial")
public final class LogPanel extends JPanel {
    private static final int FRAME = 0;

    private final Lines lines = new Lines();
    private final JTable table = TableWidgets.create(
            lines, "Bytes that the game writes to DEBUG_OUT appear here, as do its faults.", 64, 400);
    private final JLabel dropped = ThemeFonts.use("small", Widgets.label("", ThemeColor.DIM));

    /** The newest log, kept after the game ends so that it can be read after Stop. */
    private List<LogLine> newest = List.of();

    /** The number of the first line after the user last cleared the log. */
    private long clearedBefore;

    public LogPanel(DebugModel model) {
        super(new BorderLayout());
        table.setName("log");
        table.setSelectionMode(ListSelectionModel.SINGLE_INTERVAL_SELECTION);
        table.setDefaultRenderer(Object.class, TableWidgets.renderer(this::style));
        dropped.setName("logDropped");
        dropped.setBorder(Widgets.padding(2, 8, 2, 8));
        dropped.setVisible(false);
        add(
                new ToolStrip(
                        ToolStrip.button("clearLog", Icons.CLEAR, "Clear the Log", () -> clear(model)),
                        ToolStrip.button("copyLog", Icons.COPY, "Copy the Selected Lines, or All", this::copy),
                        ToolStrip.button("followLog", Icons.DOWN, "Scroll to the End", this::scrollToEnd)),
                BorderLayout.WEST);
        add(Widgets.scroll(table), BorderLayout.CENTER);
        add(dropped, BorderLayout.SOUTH);
        model.onChange(() -> model.view().ifPresent(view -> newest = view.log()));
        PanelRefresh.whileShowing(model, this, this::refresh);
    }

    private void refresh() {
        if (newest.equals(lines.shown)) {
            return;
        }
        Rectangle seen = table.getVisibleRect();
        boolean following = seen.y + seen.height >= (lines.getRowCount() - 1) * table.getRowHeight();
        int gone = lines.show(newest);
        long first = newest.isEmpty() ? clearedBefore : newest.get(0).number();
        clearedBefore = Math.min(clearedBefore, first);
        dropped.setText(PanelText.count(first - clearedBefore, "earlier line") + " no longer kept");
        dropped.setVisible(first > clearedBefore);
        if (following) {
            scrollToEnd();
        } else {
            seen.y = Math.max(0, seen.y - gone * table.getRowHeight());
            table.scrollRectToVisible(seen);
        }
    }

    private void scrollToEnd() {
        validate();
        table.scrollRectToVisible(table.getCellRect(table.getRowCount() - 1, 0, true));
    }

    private void clear(DebugModel model) {
        if (!newest.isEmpty()) {
            clearedBefore = newest.get(newest.size() - 1).number() + 1;
        }
        model.post(Debugger::clearLog);
        newest = List.of();
        refresh();
    }

    private void copy() {
        IntStream rows = table.getSelectedRowCount() > 0
                ? IntStream.of(table.getSelectedRows())
                : IntStream.range(0, table.getRowCount());
        String text = rows.mapToObj(row -> lines.shown.get(row).text() + "\n").collect(Collectors.joining());
        DebugContextMenus.toClipboard(text);
    }

    private void style(JLabel cell, int row, int column) {
        LogLine.Source source = lines.shown.get(row).source();
        cell.setFont(ThemeFonts.mono());
        if (column == FRAME) {
            PanelText.alignNumber(cell);
            cell.setForeground(ThemeColor.DIM.color());
        } else if (source != LogLine.Source.GAME) {
            cell.setForeground((source == LogLine.Source.PROBLEM ? ThemeColor.ERROR : ThemeColor.DIM).color());
        }
    }

    private static final class Lines extends HeadedTableModel {
        private List<LogLine> shown = List.of();

        Lines() {
            super(List.of("Frame", "Text"));
        }

        /**
         * Fires row deletions and insertions, so that a selection stays on its lines. Returns the number of rows
         * deleted.
         */
        int show(List<LogLine> next) {
            int before = shown.size();
            long gone = before == 0 || next.isEmpty()
                    ? -1
                    : next.get(0).number() - shown.get(0).number();
            if (gone < 0 || gone >= before || before - gone > next.size()) {
                shown = next;
                fireTableDataChanged();
                return before;
            }
            int kept = before - (int) gone;
            if (gone > 0) {
                shown = shown.subList((int) gone, before);
                fireTableRowsDeleted(0, (int) gone - 1);
            }
            shown = next;
            if (next.size() > kept) {
                fireTableRowsInserted(kept, next.size() - 1);
            }
            fireTableRowsUpdated(0, kept - 1);
            return (int) gone;
        }

        @Override
        public int getRowCount() {
            return shown.size();
        }

        @Override
        public String getValueAt(int row, int column) {
            LogLine line = shown.get(row);
            return column == FRAME ? Integer.toString(line.frame()) : line.text();
        }
    }
}
