package jobcon.ide.kit.widget;

import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.kit.theme.Theme;

/** A form panel with one labelled field in each row. */
public class FormPanel extends JPanel {
    public static final int GAP = 4;

    public FormPanel() {
        super(new GridBagLayout());
    }

    public final void addRow(String text, JComponent field) {
        int gap = Theme.scale(GAP);
        GridBagConstraints cell = new GridBagConstraints();
        cell.gridy = getComponentCount() / 2;
        cell.insets = new Insets(gap, 0, gap, 2 * gap);
        cell.fill = GridBagConstraints.HORIZONTAL;
        JLabel label = Widgets.label(text);
        label.setLabelFor(field);
        add(label, cell);
        cell.weightx = 1;
        add(field, cell);
    }
}
