package jobcon.vm.player;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.datatransfer.StringSelection;
import javax.swing.BorderFactory;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;

/** An overlay with a plain-text report: a fault, a failed build, or a file error. */
final class ReportOverlay {
    /** A build can have thousands of errors, and laying them out would stall the picture. */
    private static final int MOST_LINES = 200;

    private static final int MOST_LINE_LENGTH = 1000;

    private final JTextArea area = new JTextArea();
    private final OverlayPanel card;
    private String text = "";

    ReportOverlay(String name, String accent) {
        area.setName(name);
        area.setEditable(false);
        area.setFocusable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setDropTarget(null);
        area.putClientProperty(FlatClientProperties.STYLE, "font: -1 $monospaced.font; margin: 0,0,0,0");
        JScrollPane scroller = new JScrollPane(area);
        scroller.setBorder(BorderFactory.createEmptyBorder());
        card = new OverlayPanel("", accent, scroller);
        card.addButton(
                "Copy", () -> area.getToolkit().getSystemClipboard().setContents(new StringSelection(text), null));
    }

    OverlayPanel card() {
        return card;
    }

    void show(String heading, String message) {
        text = message;
        area.setText(String.join(
                "\n",
                message.lines()
                        .limit(MOST_LINES)
                        .map(line -> line.substring(0, Math.min(line.length(), MOST_LINE_LENGTH)))
                        .toList()));
        area.setCaretPosition(0);
        card.setHeading(heading);
        card.setVisible(true);
        card.revalidate();
    }

    void hide() {
        card.setVisible(false);
    }

    /** The preferred height at the given width, after line wrapping. */
    int heightAt(int width) {
        int inside = width - card.getInsets().left - card.getInsets().right;
        area.setSize(Math.max(1, inside), Short.MAX_VALUE);
        area.invalidate();
        return card.getPreferredSize().height;
    }
}
