package jobcon.ide.art.map;

import java.awt.BorderLayout;
import java.awt.GridBagLayout;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import jobcon.ide.kit.Hue;
import jobcon.ide.kit.Widgets;

/** A strip that says why the map cannot be painted, or why the game will not show it. */
@SuppressWarnings("serial")
final class Notice extends JPanel {
    private final JTextArea text = new JTextArea();
    private final JPanel offer = new JPanel(new GridBagLayout());

    Notice(Runnable editAsText) {
        super(new BorderLayout());
        Hue.EXECUTION_LINE.asBackground(this);
        setBorder(Widgets.padding(4, 8, 4, 8));
        text.setName("map.notice");
        text.setEditable(false);
        text.setFocusable(false);
        text.setOpaque(false);
        text.setLineWrap(true);
        text.setWrapStyleWord(true);
        JButton button = new JButton("Edit as Text");
        button.setName("map.notice.text");
        button.addActionListener(event -> editAsText.run());
        offer.setOpaque(false);
        offer.add(button);
        add(text);
        add(offer, BorderLayout.EAST);
    }

    /** With no words, it is hidden. */
    void say(String words, boolean offersText) {
        if (!words.equals(text.getText())) {
            text.setText(words);
        }
        offer.setVisible(offersText);
        setVisible(!words.isEmpty());
    }
}
