package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.editor.text.ToolTipHtml;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;

/** A strip above the editor with a message about the file and buttons to act on it. */
@SuppressWarnings("serial")
final class FileBanner extends JPanel {
    private final JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 0, 0));

    FileBanner(String name, Icon icon, String text) {
        super(new BorderLayout());
        setName("banner." + name);
        ThemeColor.EXECUTION_LINE.asBackground(this);
        setBorder(Widgets.padding(4, 8, 4, 8));
        JLabel label = Widgets.label(text);
        label.setName(getName() + ".text");
        label.setIcon(icon);
        label.setToolTipText(ToolTipHtml.html(List.of(ToolTipHtml.text(text))));
        buttons.setOpaque(false);
        add(label);
        add(buttons, BorderLayout.EAST);
    }

    FileBanner addButton(String label, Runnable work) {
        JButton button = new JButton(label);
        button.setName("banner." + label);
        button.addActionListener(event -> work.run());
        JPanel spaced = new JPanel(new BorderLayout());
        spaced.setOpaque(false);
        spaced.setBorder(Widgets.padding(0, 6, 0, 0));
        spaced.add(button);
        buttons.add(spaced);
        return this;
    }
}
