package jobcon.ide.art.pixel;

import java.awt.Component;
import java.awt.GridLayout;
import javax.swing.JCheckBox;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;

/** Asks for a sheet's new size. */
final class ResizeForm {
    private static final int LONGEST_SIDE = 4096;

    private ResizeForm() {}

    static void show(Component owner, Drawing drawing) {
        Layout layout = drawing.growth();
        JPanel numbers = new JPanel(new GridLayout(2, 2, Theme.scale(8), Theme.scale(6)));
        SpinnerNumberModel columns = field(numbers, "Columns", layout.columns(), layout);
        SpinnerNumberModel rows = field(numbers, "Rows", layout.rows(), layout);
        JCheckBox keepNumbers = new JCheckBox("Move the pictures so that they keep their numbers", layout.rows() > 1);
        keepNumbers.setToolTipText("Code and maps know a picture by its number, which is counted row by row.");
        Object[] form = {"In pictures of " + layout.size() + " × " + layout.size() + " pixels:", numbers, keepNumbers};
        String[] choices = {"Resize", "Cancel"};
        int choice = JOptionPane.showOptionDialog(
                owner,
                form,
                "Resize Sheet",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                choices,
                choices[0]);
        if (choice == 0) {
            drawing.resize(columns.getNumber().intValue(), rows.getNumber().intValue(), keepNumbers.isSelected());
        }
    }

    private static SpinnerNumberModel field(JPanel form, String name, int value, Layout layout) {
        SpinnerNumberModel model = new SpinnerNumberModel(value, 1, LONGEST_SIDE / layout.size(), 1);
        JSpinner spinner = new JSpinner(model);
        spinner.setName(name);
        spinner.getAccessibleContext().setAccessibleName(name);
        // Or Enter would close the dialog on the number as it was before.
        ((DefaultFormatter) ((JSpinner.DefaultEditor) spinner.getEditor())
                        .getTextField()
                        .getFormatter())
                .setCommitsOnValidEdit(true);
        form.add(Widgets.label(name));
        form.add(spinner);
        return model;
    }
}
