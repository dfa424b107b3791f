package jobcon.ide.debugger.fields;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Insets;
import java.util.List;
import javax.swing.DefaultCellEditor;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Widgets;

/**
 * A table cell editor for values. Rejected text stays in the editor with an error outline; Escape or losing the focus
 * discards it.
 */
@SuppressWarnings("serial")
public final class ValueCellEditor extends DefaultCellEditor {
    /** Accepts or rejects the text that was typed into a cell. */
    @FunctionalInterface
    public interface Sink {
        boolean accept(int row, int column, String text);
    }

    private final JTextField field;
    private final Sink sink;
    private int row;
    private int column;
    private String original = "";

    private ValueCellEditor(JTextField field, Sink sink) {
        super(field);
        this.field = field;
        this.sink = sink;
    }

    public static void install(JTable table, Sink sink) {
        JTextField field = ThemeFonts.useMono(new JTextField());
        field.setName("value.editor");
        ValueCellEditor editor = new ValueCellEditor(field, sink);
        Widgets.onEdit(field, () -> markRefused(field, false));
        table.setDefaultEditor(Object.class, editor);
        table.setSurrendersFocusOnKeystroke(true);
        // Function keys step the game, and must not open an editor.
        table.putClientProperty("JTable.autoStartsEdit", false);
        for (String key : List.of("ENTER", "F2")) {
            Widgets.onKey(table, key, () -> editSelected(table));
        }
    }

    /** Marks an editor whose text was refused. */
    public static void markRefused(JTextField field, boolean refused) {
        field.putClientProperty(FlatClientProperties.OUTLINE, refused ? FlatClientProperties.OUTLINE_ERROR : null);
    }

    /** Opens the selected cell, or the first after it that can be edited. */
    public static void editSelected(JTable table) {
        int row = table.getSelectedRow();
        int first = table.getColumnSelectionAllowed() || table.getColumnCount() > 2 ? table.getSelectedColumn() : 1;
        for (int column = Math.max(0, first); row >= 0 && column < table.getColumnCount(); column++) {
            if (edit(table, row, column)) {
                return;
            }
        }
    }

    public static boolean edit(JTable table, int row, int column) {
        if (!table.editCellAt(row, column)) {
            return false;
        }
        table.getEditorComponent().requestFocusInWindow();
        return true;
    }

    @Override
    public Component getTableCellEditorComponent(JTable table, Object value, boolean selected, int row, int column) {
        this.row = row;
        this.column = column;
        original = String.valueOf(value);
        field.updateUI();
        field.setMargin(new Insets(0, 2, 0, 2));
        field.setText(original);
        // Deferred, since the click that opened the editor would move the caret.
        field.selectAll();
        SwingUtilities.invokeLater(field::selectAll);
        return field;
    }

    @Override
    public boolean stopCellEditing() {
        String text = field.getText().strip();
        // An unchanged value must not be written back, since the running game may have changed it.
        if (!text.equals(original) && !sink.accept(row, column, text)) {
            markRefused(field, true);
            return false;
        }
        cancelCellEditing();
        return true;
    }
}
