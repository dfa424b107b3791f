package jobcon.ide.editor;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.SwingUtilities;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.editor.text.ToolTipHtml;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SignatureHelp;
import jobcon.ide.service.language.SourceDocument;

/**
 * The signature help of one text area. It opens as a call is typed, or on request, and closes when the caret leaves the
 * line. It lies above the line, since the completion list is below.
 */
final class SignaturePopup {
    private static final int NO_LINE = 0;

    private final EditorContext context;
    private final CodeArea area;
    private final JLabel label = new JLabel();
    /** The line for which help is shown or being looked up. */
    private int wantedLine = NO_LINE;
    /** The line on which Esc closed the help. Typing there does not reopen it. */
    private int dismissedLine = NO_LINE;

    SignaturePopup(EditorContext context, CodeArea area) {
        this.context = context;
        this.area = area;
        label.setName("signature");
        label.setOpaque(true);
        Widgets.onEdit(area, () -> {
            if (area.isAssembly() && area.isFocusOwner()) {
                // The caret has yet to move.
                SwingUtilities.invokeLater(this::edited);
            }
        });
        area.addCaretListener(event -> caretMoved());
        area.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ESCAPE && label.isShowing()) {
                    dismissedLine = caretLine();
                    close();
                }
            }
        });
        Listeners.onFocusLost(area, this::close);
        // Scrolling moves the area.
        Listeners.onMove(area, this::place);
    }

    /** Opens on request, and says so if there is nothing to show. */
    void open() {
        area.requestFocusInWindow();
        dismissedLine = NO_LINE;
        request(true);
    }

    void close() {
        wantedLine = NO_LINE;
        remove();
    }

    private int caretLine() {
        return area.getCaretLineNumber() + 1;
    }

    private void edited() {
        if (caretLine() != dismissedLine && area.isFocusOwner()) {
            request(false);
        }
    }

    private void caretMoved() {
        if (caretLine() != dismissedLine) {
            dismissedLine = NO_LINE;
        }
        if (caretLine() != wantedLine) {
            close();
        } else if (label.isShowing()) {
            SwingUtilities.invokeLater(this::edited);
        }
    }

    private void request(boolean asked) {
        LanguageService language = context.language();
        Path file = area.file();
        String text = area.text();
        int caret = area.getCaretPosition();
        wantedLine = caretLine();
        context.background().runLatest(this, () -> language.signature(new SourceDocument(file, text), caret), found -> {
            if (asked && found.isEmpty()) {
                context.host().notice("There is no call of a macro or proc here.");
            }
            // A word that is still being typed may only start with a macro's name.
            found.filter(help -> wantedLine != NO_LINE && (asked || label.isShowing() || isWorthOpening(help)))
                    .ifPresentOrElse(this::show, this::remove);
        });
    }

    private static boolean isWorthOpening(SignatureHelp help) {
        return help.parameters().isEmpty()
                ? !help.documentation().isBlank()
                : help.active().isPresent();
    }

    private void show(SignatureHelp help) {
        if (!area.isShowing()) {
            return;
        }
        label.setFont(ThemeFonts.text());
        label.setForeground(ThemeColor.TEXT.color());
        label.setBackground(ThemeColor.PANEL.color());
        label.setBorder(BorderFactory.createCompoundBorder(
                BorderFactory.createLineBorder(ThemeColor.FAINT.color()), Widgets.padding(0, 4, 0, 4)));
        label.setText(ToolTipHtml.html(List.of(ToolTipHtml.of(help))));
        if (label.getParent() == null) {
            area.getRootPane().getLayeredPane().add(label, JLayeredPane.POPUP_LAYER);
        }
        place();
    }

    private void place() {
        Container layers = label.getParent();
        if (layers == null) {
            return;
        }
        Rectangle seen = area.getVisibleRect();
        Optional<Rectangle> line = area.positions()
                .boundsOf(area.positions().offsetOf(caretLine(), 1))
                .filter(row -> row.getMaxY() > seen.y && row.y < seen.getMaxY())
                .map(row -> SwingUtilities.convertRectangle(area, new Rectangle(seen.x, row.y, 1, row.height), layers));
        line.ifPresentOrElse(
                row -> {
                    Dimension size = label.getPreferredSize();
                    int gap = Theme.scale(2);
                    int above = row.y - size.height - gap;
                    int x = Math.max(0, Math.min(row.x, layers.getWidth() - size.width));
                    label.setBounds(x, above >= 0 ? above : row.y + row.height + gap, size.width, size.height);
                },
                this::close);
    }

    private void remove() {
        Container layers = label.getParent();
        if (layers != null) {
            layers.remove(label);
            layers.repaint(label.getX(), label.getY(), label.getWidth(), label.getHeight());
        }
    }
}
