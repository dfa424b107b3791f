package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import jobcon.ide.debugger.PanelRefresh;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.HeadedTableModel;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;

/** The Breakpoints panel: lists every breakpoint and watchpoint, to enable, edit, remove or go to. */
@SuppressWarnings("serial")
public final class BreakpointsPanel extends JPanel {
    private static final int ON = 0;
    private static final int WHERE = 1;
    private static final int WHAT = 2;
    private static final int HITS = 3;

    private final BreakpointRows points;
    private final Rows rows = new Rows();
    private final JTable table;
    private final JButton edit;
    private final JButton remove;
    private List<BreakpointRow> shown = List.of();

    public BreakpointsPanel(IdeServices host, DebugPanelContext debuggee) {
        super(new BorderLayout());
        points = new BreakpointRows(host, debuggee);
        table = TableWidgets.create(
                rows,
                "Click beside a line, or press " + MenuCommand.TOGGLE_BREAKPOINT.keysText() + " on it, to stop there.\n"
                        + "The eye adds a watchpoint, which stops when memory is used.",
                34,
                160,
                230,
                60,
                200);
        Runnable editSelected = onSelected(point -> point.edit().run());
        Runnable removeSelected = onSelected(point -> point.remove().run());
        table.setName("breakpoints");
        table.setDefaultRenderer(Object.class, TableWidgets.renderer(this::style));
        table.getSelectionModel().addListSelectionListener(event -> enableButtons());
        TableWidgets.onOpen(table, row -> shown.get(row).open().run());
        Widgets.onDelete(table, removeSelected);
        Widgets.onKey(table, "SPACE", onSelected(point -> point.enable().accept(!point.enabled())));
        DebugContextMenus.install(table, at -> select(table.rowAtPoint(at)), menu -> {
            selected().ifPresent(point -> {
                menu.add(DebugContextMenus.item("Go There", point.open()));
                menu.add(DebugContextMenus.item("Edit…", point.edit()));
                menu.add(DebugContextMenus.item("Remove", point.remove()));
                menu.addSeparator();
            });
            menu.add(DebugContextMenus.item("Switch All On", () -> enableAll(true)));
            menu.add(DebugContextMenus.item("Switch All Off", () -> enableAll(false)));
        });
        edit = ToolStrip.button("editBreakpoint", Icons.EDIT, "Edit…", editSelected);
        remove = ToolStrip.button("removeBreakpoint", Icons.REMOVE, "Remove", removeSelected);
        add(
                new ToolStrip(
                        ToolStrip.button("addWatchpoint", Icons.WATCH, "Add a Watchpoint…", points::addWatchpoint),
                        edit,
                        remove,
                        ToolStrip.button("removeBreakpoints", Icons.CLEAR, "Remove All", points::removeAll)),
                BorderLayout.WEST);
        add(Widgets.scroll(table), BorderLayout.CENTER);
        enableButtons();

        host.commands().register(MenuCommand.EDIT_BREAKPOINT, points::editAtCaret);
        CommandRegistry.whileFocused(table, MenuCommand.EDIT_BREAKPOINT, editSelected);
        PanelRefresh.whileShowing(debuggee.model(), this, this::refresh);
        host.workspace().breakpoints().onChange(this::refresh);
        host.workspace().builds().onBuild(build -> refresh());
    }

    private void refresh() {
        if (!isShowing()) {
            return;
        }
        List<Integer> before = ids();
        int row = table.getSelectedRow();
        shown = points.all();
        if (ids().equals(before)) {
            table.repaint();
            return;
        }
        rows.fireTableDataChanged();
        if (row >= 0) {
            int same = ids().indexOf(before.get(row));
            select(same >= 0 ? same : Math.min(row, shown.size() - 1));
        }
    }

    private List<Integer> ids() {
        return shown.stream().map(BreakpointRow::id).toList();
    }

    private Optional<BreakpointRow> selected() {
        int row = table.getSelectedRow();
        return row < 0 || row >= shown.size() ? Optional.empty() : Optional.of(shown.get(row));
    }

    private Runnable onSelected(Consumer<BreakpointRow> work) {
        return () -> selected().ifPresent(work);
    }

    private void select(int row) {
        if (row < 0) {
            table.clearSelection();
        } else {
            table.setRowSelectionInterval(row, row);
        }
    }

    private void enableAll(boolean on) {
        points.all().forEach(point -> point.enable().accept(on));
    }

    private void enableButtons() {
        edit.setEnabled(selected().isPresent());
        remove.setEnabled(selected().isPresent());
    }

    private void style(JLabel cell, int row, int column) {
        BreakpointRow point = shown.get(row);
        if (!point.enabled()) {
            cell.setForeground(ThemeColor.DIM.color());
        }
        switch (column) {
            case WHERE -> cell.setIcon(point.icon());
            case WHAT -> cell.setFont(ThemeFonts.mono());
            case HITS -> PanelText.alignNumber(cell);
            default -> cell.setIcon(point.problem().isPresent() ? Icons.WARNING : null);
        }
    }

    private final class Rows extends HeadedTableModel {
        Rows() {
            super(List.of("On", "Where", "What", "Hits", "Stops"));
        }

        @Override
        public int getRowCount() {
            return shown.size();
        }

        @Override
        public Class<?> getColumnClass(int column) {
            return column == ON ? Boolean.class : Object.class;
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column == ON;
        }

        @Override
        public void setValueAt(Object value, int row, int column) {
            shown.get(row).enable().accept(value.equals(true));
        }

        @Override
        public Object getValueAt(int row, int column) {
            BreakpointRow point = shown.get(row);
            return switch (column) {
                case ON -> point.enabled();
                case WHERE -> point.where();
                case WHAT -> point.what();
                case HITS -> point.hits();
                default -> point.problem().orElse(point.when());
            };
        }
    }
}
