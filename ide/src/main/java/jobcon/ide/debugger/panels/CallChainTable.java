package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FaultReport;

/**
 * A table of the macro expansions and calls that led to an instruction, innermost first. A click opens a row's line.
 */
@SuppressWarnings("serial")
final class CallChainTable extends AbstractTableModel {
    private static final int PLACE = 0;

    private record Link(FaultReport.CallFrame place, Optional<SourceLine> line, boolean inMacro) {}

    private final JTable table;
    private final DebugPanelContext debuggee;
    private List<Link> links = List.of();

    CallChainTable(String name, DebugPanelContext debuggee) {
        this.debuggee = debuggee;
        table = TableWidgets.create(this, "", 135, 135);
        table.setName(name);
        table.setTableHeader(null);
        table.setDefaultRenderer(Object.class, TableWidgets.renderer(this::style));
        table.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        Listeners.onClick(table, event -> open(table.rowAtPoint(event.getPoint())));
        Widgets.onKey(table, "ENTER", () -> open(table.getSelectedRow()));
    }

    /** A component as tall as the table's rows, up to a limit in pixels beyond which it scrolls. */
    JComponent pane(IntSupplier mostHeight) {
        JPanel pane = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                int rows = Math.min(links.size(), Math.max(1, mostHeight.getAsInt() / table.getRowHeight()));
                return new Dimension(0, rows == 0 ? 0 : rows * table.getRowHeight() + getInsets().bottom);
            }
        };
        pane.setBorder(Widgets.padding(0, 0, 2, 0));
        pane.add(Widgets.scroll(table));
        addTableModelListener(event -> pane.revalidate());
        return pane;
    }

    void show(List<FaultReport.CallFrame> chain) {
        List<Link> shown = new ArrayList<>();
        for (FaultReport.CallFrame place : chain) {
            List<SourceLine> origins = place.origins();
            if (origins.isEmpty()) {
                shown.add(new Link(place, Optional.empty(), false));
            }
            for (int i = 0; i < origins.size(); i++) {
                shown.add(new Link(place, Optional.of(origins.get(i)), i < origins.size() - 1));
            }
        }
        if (!shown.equals(links)) {
            links = shown;
            fireTableDataChanged();
        }
    }

    @Override
    public int getRowCount() {
        return links.size();
    }

    @Override
    public int getColumnCount() {
        return 2;
    }

    @Override
    public String getValueAt(int row, int column) {
        Link link = links.get(row);
        if (column == PLACE) {
            return where(link, PanelText::lineWithoutFolder);
        }
        return link.line().map(SourceLine::text).orElse(link.place().statement());
    }

    private static String where(Link link, Function<SourceLine, String> wording) {
        return link.line().map(wording).orElse(Hex.address(link.place().address()));
    }

    private void style(JLabel cell, int row, int column) {
        Link link = links.get(row);
        String block = link.place().block();
        if (column == PLACE) {
            cell.setForeground(ThemeColor.LINK.color());
            cell.setIcon(link.inMacro() ? Icons.MACRO : row == links.size() - 1 ? Icons.JOB : Icons.PROC);
        } else {
            cell.setFont(ThemeFonts.mono());
        }
        cell.setToolTipText("At " + where(link, PanelText::line)
                + (link.inMacro() ? ", in a macro" : block.isEmpty() ? "" : ", in " + block) + ": "
                + getValueAt(row, 1));
    }

    private void open(int row) {
        if (row >= 0) {
            Link link = links.get(row);
            debuggee.open(link.line(), link.place().address());
        }
    }
}
