package jobcon.ide.debugger.fields;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.table.AbstractTableModel;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.ValueEdits;
import jobcon.ide.service.debug.ValueNode;
import org.jspecify.annotations.Nullable;

/**
 * A tree table of names and values. Structs and arrays expand, a double click or Enter edits, and changes are
 * highlighted.
 */
@SuppressWarnings("serial")
public final class FieldTable extends JPanel {
    private static final int NAME = 0;
    private static final int VALUE = 1;
    private static final int WIDEST_NAME = 300;

    /** Edits the leading entries of a table, which are the user's watches. */
    public interface WatchEditor {
        int count();

        void rename(int root, String name);

        void remove(int root);
    }

    private final DebugPanelContext debuggee;
    private final FieldTreeRows rows = new FieldTreeRows();
    private final Model model = new Model();
    private final JTable table;
    private List<? extends ValueNode> entries = List.of();
    private List<FieldTreeRows.TreeRow> lines = List.of();
    private @Nullable WatchEditor roots;

    /** @param name the table's component name, for tests and screen readers */
    public FieldTable(DebugPanelContext debuggee, String name) {
        super(new BorderLayout());
        this.debuggee = debuggee;
        table = TableWidgets.create(model, "");
        table.setName(name);
        table.setTableHeader(null);
        sizeColumns();
        // The row height changes with the zoom.
        table.addPropertyChangeListener("rowHeight", event -> sizeColumns());
        FieldCellRenderer cell = new FieldCellRenderer();
        table.setDefaultRenderer(Object.class, (owner, value, selected, focused, row, column) -> {
            ValueNode entry = lines.get(row).entry();
            return column == NAME
                    ? cell.name(owner, lines.get(row), badge(lines.get(row)), selected)
                    : cell.value(owner, entry, ValueText.of(entry, debuggee), selected);
        });
        ValueCellEditor.install(table, this::accept);
        DebugContextMenus.install(table, point -> select(table.rowAtPoint(point)), this::fillMenu);
        listen();
        add(Widgets.scroll(table));
    }

    /** Replaces the entries. A row that remains keeps its expansion, selection and editor. */
    public void showEntries(List<? extends ValueNode> shown) {
        if (!entries.equals(shown)) {
            entries = shown;
            rebuild();
        }
        table.repaint();
    }

    /** Sets the text to show when there are no rows. */
    public void setHint(String hint) {
        TableWidgets.setHint(table, hint);
    }

    /** Shows only the entries whose name, or a member's name, contains the text. */
    public void setFilter(String text) {
        rows.setFilter(text);
        rebuild();
    }

    public void setWatchEditor(WatchEditor owner) {
        roots = owner;
        Widgets.onDelete(table, () -> selected().filter(this::isWatch).ifPresent(line -> owner.remove(line.root())));
    }

    /** Selects a top-level entry, and scrolls to it. */
    public void selectRoot(int root) {
        select(lines.stream().map(FieldTreeRows.TreeRow::root).toList().indexOf(root));
    }

    /** Equal preferred widths share a narrow table equally, and the name's maximum gives the rest to the value. */
    private void sizeColumns() {
        int width = Theme.scale(WIDEST_NAME);
        table.getColumnModel().getColumn(NAME).setMaxWidth(width);
        table.getColumnModel().getColumn(NAME).setPreferredWidth(width);
        table.getColumnModel().getColumn(VALUE).setPreferredWidth(width);
    }

    private void listen() {
        CommandRegistry.whileFocused(table, MenuCommand.WHO_WROTE, () -> {
            if (selected().map(FieldTreeRows.TreeRow::entry).orElse(null) instanceof ValueNode.Field field) {
                debuggee.whoWrote(field);
            }
        });
        Widgets.onKey(table, "RIGHT", () -> selected().ifPresent(line -> setOpen(line, true)));
        Widgets.onKey(table, "LEFT", () -> selected().ifPresent(this::closeOrClimb));
        Widgets.onKey(table, "SPACE", () -> selected().ifPresent(line -> setOpen(line, !line.open())));
        Listeners.onPress(table, event -> {
            int row = table.rowAtPoint(event.getPoint());
            if (row >= 0 && SwingUtilities.isLeftMouseButton(event) && !table.isEditing()) {
                FieldTreeRows.TreeRow line = lines.get(row);
                if (event.getX() < FieldCellRenderer.indent(line.depth()) || event.getClickCount() == 2) {
                    setOpen(line, !line.open());
                }
            }
        });
    }

    private void closeOrClimb(FieldTreeRows.TreeRow line) {
        if (line.open()) {
            setOpen(line, false);
        } else if (line.depth() > 0) {
            int row = table.getSelectedRow();
            while (lines.get(row).depth() >= line.depth()) {
                row--;
            }
            select(row);
        }
    }

    private void setOpen(FieldTreeRows.TreeRow line, boolean open) {
        if (line.entry().isExpandable()) {
            rows.setOpen(line, open);
            rebuild();
        }
    }

    private void rebuild() {
        List<String> keys = keys();
        int row = table.getSelectedRow();
        lines = rows.of(entries);
        List<String> newKeys = keys();
        if (!keys.equals(newKeys)) {
            table.removeEditor();
            model.fireTableDataChanged();
            int again = row < 0 ? -1 : newKeys.indexOf(keys.get(row));
            if (again >= 0) {
                table.setRowSelectionInterval(again, again);
            }
        }
    }

    private List<String> keys() {
        return lines.stream().map(FieldTreeRows.TreeRow::key).toList();
    }

    private Optional<FieldTreeRows.TreeRow> selected() {
        return table.getSelectedRow() < 0 ? Optional.empty() : Optional.of(lines.get(table.getSelectedRow()));
    }

    private void select(int row) {
        if (row < 0) {
            table.clearSelection();
        } else {
            table.changeSelection(row, NAME, false, false);
        }
    }

    private boolean isWatch(FieldTreeRows.TreeRow line) {
        return roots != null && line.depth() == 0 && line.root() < roots.count();
    }

    private @Nullable Icon badge(FieldTreeRows.TreeRow line) {
        boolean stops = line.entry() instanceof ValueNode.Field field
                && debuggee.model()
                        .addressBreakpoints()
                        .watchpointOn(field.address(), field.type().bytes())
                        .isPresent();
        return stops ? Icons.BREAKPOINT : isWatch(line) ? Icons.WATCH : null;
    }

    private boolean accept(int row, int column, String text) {
        FieldTreeRows.TreeRow line = lines.get(row);
        WatchEditor owner = roots;
        if (column == NAME && owner != null) {
            // Deferred, since renaming changes the rows under the editor.
            SwingUtilities.invokeLater(() -> owner.rename(line.root(), text));
            return true;
        }
        return line.entry().location().map(place -> debuggee.edit(place, text)).orElse(true);
    }

    private void fillMenu(JPopupMenu menu) {
        int row = table.getSelectedRow();
        if (row < 0 || lines.get(row).entry() instanceof ValueNode.Group) {
            return;
        }
        FieldTreeRows.TreeRow line = lines.get(row);
        menu.add(DebugContextMenus.item("Edit Value", () -> ValueCellEditor.edit(table, row, VALUE)))
                .setEnabled(model.isCellEditable(row, VALUE));
        menu.add(DebugContextMenus.copy("Copy Value", model.getValueAt(row, VALUE)));
        if (line.entry() instanceof ValueNode.Field field) {
            DebugContextMenus.addFieldItems(menu, debuggee, field);
        }
        WatchEditor owner = roots;
        if (owner != null && isWatch(line)) {
            menu.addSeparator();
            menu.add(DebugContextMenus.item("Edit Watch", () -> ValueCellEditor.edit(table, row, NAME)));
            menu.add(DebugContextMenus.item("Remove Watch", () -> owner.remove(line.root())));
        }
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return lines.size();
        }

        @Override
        public int getColumnCount() {
            return 2;
        }

        @Override
        public String getValueAt(int row, int column) {
            ValueNode entry = lines.get(row).entry();
            return column == NAME ? entry.name() : ValueText.of(entry, debuggee).text();
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            FieldTreeRows.TreeRow line = lines.get(row);
            return column == NAME
                    ? isWatch(line)
                    : line.entry().location().filter(ValueEdits::isEditable).isPresent();
        }
    }
}
