package jobcon.ide.debugger.panels;

import javax.swing.BoxLayout;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import jobcon.ide.kit.widget.Widgets;

/** A column of buttons at a panel's left edge, since the panels below the editor have no height to spare. */
@SuppressWarnings("serial")
final class ToolStrip extends JPanel {
    ToolStrip(JButton... buttons) {
        setLayout(new BoxLayout(this, BoxLayout.PAGE_AXIS));
        setBorder(Widgets.padding(2, 3, 2, 3));
        for (JButton button : buttons) {
            add(button);
        }
    }

    static JButton button(String name, Icon icon, String tip, Runnable work) {
        JButton button = Widgets.toolButton(icon, tip, work);
        button.setName(name);
        return button;
    }
}
