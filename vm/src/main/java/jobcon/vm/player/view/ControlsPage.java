package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** A table with a row for each control and a column for each player, over a line of help and a Defaults button. */
abstract class ControlsPage extends JPanel {
    private final JPanel names = grid(1);
    private final JPanel cells = grid(2);
    private final JLabel help;

    /** @param how the usual help; no other may be longer */
    ControlsPage(String how) {
        super(new BorderLayout(UIScale.scale(16), UIScale.scale(6)));
        setOpaque(false);
        help = new JLabel(how);
        add(names, BorderLayout.LINE_START);
        add(cells, BorderLayout.CENTER);
        add(footer(), BorderLayout.PAGE_END);
    }

    abstract void restoreDefaults();

    /** @param name in any letter case */
    final void addRow(String name, JComponent first, JComponent second) {
        String words = name.toLowerCase(Locale.ROOT);
        names.add(new JLabel(words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1)));
        cells.add(first);
        cells.add(second);
    }

    final void showHelp(String text) {
        help.setText(text);
    }

    private static JPanel grid(int columns) {
        JPanel grid = new JPanel(new GridLayout(0, columns, UIScale.scale(8), UIScale.scale(2)));
        grid.setOpaque(false);
        return grid;
    }

    private JPanel footer() {
        JButton defaults = new JButton("Defaults");
        defaults.addActionListener(event -> restoreDefaults());
        help.putClientProperty("html.disable", true);
        help.putClientProperty(FlatClientProperties.STYLE, "font: -1");
        // The panel keeps its size whatever the help says.
        help.setPreferredSize(help.getPreferredSize());
        JPanel footer = new JPanel(new BorderLayout(UIScale.scale(16), 0));
        footer.setOpaque(false);
        footer.add(help, BorderLayout.CENTER);
        footer.add(defaults, BorderLayout.LINE_END);
        return footer;
    }
}
