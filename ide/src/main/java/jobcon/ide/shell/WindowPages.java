package jobcon.ide.shell;

import java.awt.CardLayout;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The middle of the main window, which shows either the panels or the welcome page. */
@SuppressWarnings("serial")
final class WindowPages extends JPanel {
    private static final String WELCOME = "welcome";
    private static final String PANELS = "panels";

    private final CardLayout cards = new CardLayout();

    WindowPages() {
        setLayout(cards);
    }

    void fill(JComponent panels, JComponent welcome) {
        add(panels, PANELS);
        add(welcome, WELCOME);
    }

    void showPanels() {
        cards.show(this, PANELS);
    }

    void showWelcome() {
        cards.show(this, WELCOME);
    }
}
