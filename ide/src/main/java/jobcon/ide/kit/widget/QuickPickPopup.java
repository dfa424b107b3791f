package jobcon.ide.kit.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JFrame;
import javax.swing.JLayeredPane;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import org.jspecify.annotations.Nullable;

/**
 * A quick-pick popup: a list at the top of the window that is filtered by typing. Its components are named {@code
 * picker.text} and {@code picker.list}.
 */
public final class QuickPickPopup<T> {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 350;
    private static final int MARGIN = 56;

    private final JLayeredPane layers;
    private final Function<String, List<T>> search;
    private final Consumer<T> chosen;
    private final @Nullable Component focusBefore =
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    private final JPanel box = new JPanel(new BorderLayout());
    private final JTextField field = new JTextField();
    private final DefaultListModel<T> found = new DefaultListModel<>();
    private final JList<T> list = new JList<>(found) {
        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            if (found.isEmpty()) {
                Widgets.paintHint(this, graphics, "Nothing matches");
            }
        }
    };

    private QuickPickPopup(JFrame window, Function<String, List<T>> search, Consumer<T> chosen) {
        this.layers = window.getLayeredPane();
        this.search = search;
        this.chosen = chosen;
    }

    /** Shows the entries that fuzzily match the typed text. */
    public static <T> void show(
            JFrame window, String prompt, List<T> entries, Function<T, RowContent> look, Consumer<T> chosen) {
        search(
                window,
                prompt,
                typed -> FuzzyMatcher.filter(entries, entry -> look.apply(entry).text(), typed),
                look,
                chosen);
    }

    /** Shows the rows that a function computes from the typed text, such as one row for a line number. */
    public static <T> void search(
            JFrame window,
            String prompt,
            Function<String, List<T>> search,
            Function<T, RowContent> look,
            Consumer<T> chosen) {
        QuickPickPopup<T> picker = new QuickPickPopup<>(window, search, chosen);
        picker.makeField(prompt);
        picker.makeList(look);
        picker.open();
    }

    private void makeField(String prompt) {
        field.setName("picker.text");
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, prompt);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, Icons.SEARCH);
        field.putClientProperty(FlatClientProperties.STYLE, "margin: 5,8,5,8");
        Widgets.onEdit(field, this::refresh);
        Listeners.onFocusLost(field, () -> SwingUtilities.invokeLater(this::remove));
        Widgets.onKey(field, "DOWN", () -> move(1));
        Widgets.onKey(field, "UP", () -> move(-1));
        Widgets.onKey(field, "PAGE_DOWN", () -> move(list.getVisibleRowCount()));
        Widgets.onKey(field, "PAGE_UP", () -> move(-list.getVisibleRowCount()));
        Widgets.onKey(field, "ENTER", this::choose);
        Widgets.onKey(field, "ESCAPE", this::close);
    }

    private void makeList(Function<T, RowContent> look) {
        RowRenderer view = new RowRenderer(true);
        list.setName("picker.list");
        list.setFocusable(false);
        list.setFixedCellWidth(1);
        list.setFixedCellHeight(Theme.scale(26));
        list.setCellRenderer((owner, entry, index, selected, focused) -> {
            view.setBackground((selected ? ThemeColor.SELECTION : ThemeColor.PAPER).color());
            return view.show(look.apply(entry));
        });
        Listeners.onClick(list, event -> choose());
    }

    private void open() {
        JPanel top = new JPanel(new BorderLayout());
        top.setBorder(Widgets.padding(8, 8, 8, 8));
        top.add(field);
        JScrollPane rows = Widgets.scroll(list);
        box.add(top, BorderLayout.NORTH);
        box.add(rows);
        box.setBorder(BorderFactory.createLineBorder(ThemeColor.FAINT.color()));
        int width = Math.min(Theme.scale(WIDTH), layers.getWidth());
        int y = Theme.scale(MARGIN);
        box.setBounds((layers.getWidth() - width) / 2, y, width, Math.min(Theme.scale(HEIGHT), layers.getHeight() - y));
        layers.add(box, JLayeredPane.MODAL_LAYER, 0);
        refresh();
        box.validate();
        field.requestFocus();
    }

    private void refresh() {
        found.clear();
        found.addAll(search.apply(field.getText()));
        move(0);
    }

    private void move(int rows) {
        if (!found.isEmpty()) {
            int row = Math.max(0, Math.min(found.size() - 1, list.getSelectedIndex() + rows));
            list.setSelectedIndex(row);
            list.ensureIndexIsVisible(row);
        }
    }

    private void choose() {
        T entry = list.getSelectedValue();
        if (entry != null) {
            close();
            // Wait until the focus is restored, so that a command acts on the previously focused component.
            SwingUtilities.invokeLater(() -> chosen.accept(entry));
        }
    }

    private void close() {
        if (focusBefore != null) {
            focusBefore.requestFocus();
        }
        remove();
    }

    private void remove() {
        layers.remove(box);
        layers.repaint(box.getBounds());
    }
}
