package jobcon.ide.shell;

import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;

/** A form panel with one labelled field in each row. */
class LabelledFields extends JPanel {
    static final int GAP = 4;

    LabelledFields() {
        super(new GridBagLayout());
    }

    final void addRow(String text, JComponent field) {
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
