package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JEditorPane;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.JWindow;
import org.fife.ui.autocomplete.AutoCompletion;

/**
 * Makes an unseen window like the completion popup while the IDE opens. Java takes several frames to load that code,
 * and would otherwise do it under the first key that is typed.
 */
final class Rehearsal {
    private static final List<String> POPUP_CLASSES = List.of(
            "AutoCompletePopupWindow",
            "AutoCompleteDescWindow",
            "CompletionListModel",
            "FastListUI",
            "SizeGrip",
            "TipUtil");
    private static final String HELP =
            "<div><b>mov</b></div><table><tr><td><font color='gray'>flags</font></td></tr></table>";

    private Rehearsal() {}

    static void run() {
        POPUP_CLASSES.forEach(Rehearsal::load);
        JWindow window = new JWindow();
        window.add(new JScrollPane(new JList<>(new String[] {"mov"})), BorderLayout.LINE_START);
        window.add(new JScrollPane(new JEditorPane("text/html", Tips.html(List.of(HELP, HELP)))));
        window.add(new JToolBar(), BorderLayout.PAGE_END);
        window.pack();
        Graphics unseen =
                new BufferedImage(window.getWidth(), window.getHeight(), BufferedImage.TYPE_INT_RGB).getGraphics();
        window.getRootPane().paint(unseen);
        unseen.dispose();
        window.dispose();
    }

    private static void load(String name) {
        try {
            Class.forName(AutoCompletion.class.getPackageName() + "." + name);
        } catch (ClassNotFoundException renamed) {
            throw new IllegalStateException("the completion library has changed", renamed);
        }
    }
}
