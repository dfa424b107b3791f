package jobcon.ide.art.canvas;

import java.awt.BorderLayout;
import java.awt.GridBagLayout;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;

/** A message banner with an optional button. It is hidden while its text is empty. */
@SuppressWarnings("serial")
public final class MessageBanner extends JPanel {
    private final JTextArea text;

    public MessageBanner(String name) {
        super(new BorderLayout());
        text = Widgets.paragraph(name);
        ThemeColor.EXECUTION_LINE.asBackground(this);
        setBorder(Widgets.padding(4, 8, 4, 8));
        add(text);
        setVisible(false);
    }

    public void addButton(JButton button) {
        JPanel centred = new JPanel(new GridBagLayout());
        centred.setOpaque(false);
        centred.add(button);
        add(centred, BorderLayout.EAST);
    }

    public void setMessage(String words) {
        if (!words.equals(text.getText())) {
            text.setText(words);
            setVisible(!words.isEmpty());
        }
    }
}
