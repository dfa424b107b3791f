package jobcon.ide.debugger.panels;

import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JTextField;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Widgets;

/** A dialog of labelled fields, whose OK button is disabled while it shows a validation error. */
final class ValidatedDialog {
    private static final int FIELD_WIDTH = 400;

    private final JPanel rows = new JPanel(new GridBagLayout());
    private final JLabel problem = Widgets.label(" ", ThemeColor.ERROR);
    private final JButton accept = new JButton("OK");

    void add(String label, JComponent field, String help) {
        JLabel name = Widgets.label(label);
        name.setLabelFor(field);
        GridBagConstraints cell = new GridBagConstraints();
        cell.anchor = GridBagConstraints.LINE_START;
        cell.gridy = rows.getComponentCount();
        cell.insets = new Insets(0, 0, 0, Theme.scale(10));
        rows.add(name, cell);
        cell.insets = new Insets(0, 0, 0, 0);
        cell.fill = field instanceof JTextField ? GridBagConstraints.HORIZONTAL : GridBagConstraints.NONE;
        rows.add(field, cell);
        JLabel hint = ThemeFonts.use("small", Widgets.label(help, ThemeColor.DIM));
        hint.setBorder(Widgets.padding(2, 2, 8, 0));
        cell.gridx = 1;
        cell.gridy++;
        rows.add(hint, cell);
    }

    void setProblem(Optional<String> text) {
        problem.setText(text.orElse(" "));
        problem.setToolTipText(text.map(why -> "Problem: " + why).orElse(null));
        problem.setIcon(text.isPresent() ? Icons.ERROR : null);
        accept.setEnabled(text.isEmpty());
    }

    /** Shows the dialog, and returns whether the user accepted it. */
    boolean ask(IdeServices host, String title, JTextField first) {
        first.setPreferredSize(new Dimension(Theme.scale(FIELD_WIDTH), first.getPreferredSize().height));
        first.setMinimumSize(first.getPreferredSize());
        problem.setName("formProblem");
        problem.setPreferredSize(new Dimension(0, first.getPreferredSize().height));
        accept.setName("accept");
        JOptionPane pane = new JOptionPane(new Object[] {rows, problem}, JOptionPane.PLAIN_MESSAGE) {
            @Override
            public void selectInitialValue() {
                first.selectAll();
                first.requestFocusInWindow();
            }
        };
        pane.setOptions(new Object[] {accept, "Cancel"});
        accept.addActionListener(event -> pane.setValue(accept));
        JDialog dialog = pane.createDialog(host.window(), title);
        dialog.getRootPane().setDefaultButton(accept);
        dialog.setVisible(true);
        dialog.dispose();
        return accept.equals(pane.getValue());
    }
}
