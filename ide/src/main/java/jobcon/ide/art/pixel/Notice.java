package jobcon.ide.art.pixel;

import javax.swing.JTextArea;
import jobcon.ide.kit.Widgets;

/** A strip of text that shows only while it has something to say. */
@SuppressWarnings("serial")
final class Notice extends JTextArea {
    Notice(String name) {
        setName(name);
        setEditable(false);
        setFocusable(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setVisible(false);
        setBorder(Widgets.padding(6, 10, 6, 10));
        putClientProperty("FlatLaf.style", "inactiveBackground: $Hue.execution_line");
    }

    void say(String text) {
        if (!text.equals(getText())) {
            setText(text);
            setVisible(!text.isEmpty());
        }
    }
}
