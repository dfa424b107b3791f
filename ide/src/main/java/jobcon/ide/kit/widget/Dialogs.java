package jobcon.ide.kit.widget;

import java.awt.Component;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import jobcon.ide.kit.theme.Theme;

/** Dialogs whose text wraps, can be copied, and is never rendered as HTML. */
public final class Dialogs {
    private static final int WIDTH = 440;

    private Dialogs() {}

    public static void error(Component owner, String title, String text) {
        JOptionPane.showMessageDialog(owner, message(text), title, JOptionPane.ERROR_MESSAGE);
    }

    public static void warn(Component owner, String title, String text) {
        JOptionPane.showMessageDialog(owner, message(text), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Returns true if the user chose the action, false for Cancel. */
    public static boolean confirm(Component owner, String title, String text, String action) {
        return ask(owner, title, new JOptionPane(message(text), JOptionPane.QUESTION_MESSAGE), action);
    }

    /** Like {@link #confirm}, but shows the given components in a column. */
    public static boolean form(Component owner, String title, String action, Object... parts) {
        return ask(owner, title, new JOptionPane(parts, JOptionPane.PLAIN_MESSAGE), action);
    }

    /** Like {@link #confirm}, but shows a form with one field focused and selected. */
    public static boolean form(Component owner, String title, JComponent form, JTextField first, String action) {
        JOptionPane pane = new JOptionPane(form, JOptionPane.PLAIN_MESSAGE) {
            @Override
            public void selectInitialValue() {
                super.selectInitialValue();
                first.selectAll();
                first.requestFocusInWindow();
            }
        };
        return ask(owner, title, pane, action);
    }

    private static boolean ask(Component owner, String title, JOptionPane pane, String action) {
        pane.setOptions(new String[] {action, "Cancel"});
        pane.setInitialValue(action);
        JDialog dialog = pane.createDialog(owner, title);
        dialog.setVisible(true);
        dialog.dispose();
        return action.equals(pane.getValue());
    }

    private static JComponent message(String text) {
        JTextArea area = Widgets.paragraph("message");
        area.setText(text);
        area.setFocusable(true);
        area.setBorder(null);
        area.setSize(Theme.scale(WIDTH), Short.MAX_VALUE);
        area.setPreferredSize(new Dimension(Theme.scale(WIDTH), area.getPreferredSize().height));
        return area;
    }
}
