package jobcon.ide.editor;

import java.awt.EventQueue;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import javax.swing.SwingUtilities;
import jobcon.ide.editor.text.CodeArea;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.language.Completions;
import jobcon.ide.service.language.Completions.Choice;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.text.TypingResult;

/**
 * The completion popup of one text area. It opens as a word is typed, or on request, with choices that are computed
 * off the event thread. While it is open, it is brought up to date before each key is handled, so that it never
 * offers or inserts a choice for older text.
 */
final class CompletionPopup {
    private static final Set<Completions.Kind> OFFERED_AT_ONCE = Set.of(Completions.Kind.JOB, Completions.Kind.FILE);
    private static final Set<Completions.Kind> ANY_CASE =
            Set.of(Completions.Kind.INSTRUCTION, Completions.Kind.REGISTER, Completions.Kind.DIRECTIVE);

    /** Completions, with the text and the caret that they are for. */
    private record Answer(String text, int caret, Completions found) {
        String typed() {
            return text.substring(found.start(), caret);
        }
    }

    private final CodeArea area;
    private final EditorContext context;
    private final CompletionList list = new CompletionList(this::accept);
    private Answer shown = new Answer("", 0, new Completions(0, List.of()));

    /** Whether the user asked for the list, which then stays open on a complete word. */
    private boolean asked;

    /** Whether an answer is still wanted when it arrives. */
    private boolean waiting;

    CompletionPopup(EditorContext context, CodeArea area) {
        this.area = area;
        this.context = context;
        Widgets.onEdit(area, this::edited);
        // The text and the caret agree only after the edit's last listener.
        area.addCaretListener(event -> SwingUtilities.invokeLater(this::update));
        area.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                update();
                waiting &= event.getKeyCode() != KeyEvent.VK_ESCAPE;
                if (list.isOpen() && event.getModifiersEx() == 0 && handle(event.getKeyCode())) {
                    event.consume();
                }
            }
        });
        area.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                close();
            }
        });
        area.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                update();
                if (list.isOpen()) {
                    show(shown);
                }
            }
        });
    }

    void open() {
        asked = true;
        waiting = true;
        request();
    }

    void close() {
        asked = false;
        waiting = false;
        list.close();
    }

    private boolean handle(int key) {
        switch (key) {
            case KeyEvent.VK_UP -> list.move(-1);
            case KeyEvent.VK_DOWN -> list.move(1);
            case KeyEvent.VK_PAGE_UP -> list.move(-CompletionList.ROWS);
            case KeyEvent.VK_PAGE_DOWN -> list.move(CompletionList.ROWS);
            case KeyEvent.VK_ENTER, KeyEvent.VK_TAB -> accept();
            case KeyEvent.VK_ESCAPE -> close();
            default -> {
                return false;
            }
        }
        return true;
    }

    private void accept() {
        TypingResult result = shown.found().accept(list.selected(), area.source(), shown.caret());
        close();
        area.apply(result.changes());
        area.setCaretPosition(result.caret());
    }

    private void edited() {
        waiting = EventQueue.getCurrentEvent() instanceof KeyEvent key
                && key.getID() == KeyEvent.KEY_TYPED
                && (Character.isLetterOrDigit(key.getKeyChar()) || "_.@ /\"".indexOf(key.getKeyChar()) >= 0);
        SwingUtilities.invokeLater(() -> {
            update();
            if (waiting && !list.isOpen()) {
                request();
            }
        });
    }

    private void request() {
        LanguageService language = context.language();
        Path file = area.file();
        String text = area.text();
        int caret = area.getCaretPosition();
        context.background().runLatest(this, () -> language.complete(new SourceDocument(file, text), caret), found -> {
            Answer answer = new Answer(text, caret, found);
            if (waiting && isCurrent(answer) && area.isFocusOwner()) {
                show(answer);
            }
        });
    }

    private boolean isCurrent(Answer answer) {
        return answer.caret() == area.getCaretPosition() && answer.text().equals(area.text());
    }

    /** Follows an edit of the word, and closes on any other change of the text or the caret. */
    private void update() {
        if (!list.isOpen() || isCurrent(shown)) {
            return;
        }
        String text = area.text();
        int caret = area.getCaretPosition();
        int start = shown.found().start();
        boolean inWord = caret >= start
                && text.length() - caret == shown.text().length() - shown.caret()
                && text.regionMatches(0, shown.text(), 0, start);
        String typed = inWord ? text.substring(start, caret) : "";
        boolean extended = typed.startsWith(shown.typed());
        if (!inWord || (extended && !typed.substring(shown.typed().length()).matches("[\\w@]*"))) {
            asked = false;
            list.close();
        } else if (extended && !shown.typed().isEmpty()) {
            show(new Answer(text, caret, shown.found().narrowedTo(typed)));
        } else {
            show(new Answer(text, caret, context.language().complete(area.source(), caret)));
        }
    }

    private void show(Answer answer) {
        List<Choice> choices = answer.found().choices();
        int selected = list.isOpen() && answer.equals(shown) ? choices.indexOf(list.selected()) : 0;
        shown = answer;
        area.positions()
                .boundsOf(answer.found().start())
                .filter(word -> !choices.isEmpty() && (asked || worthOffering(answer)))
                .filter(word -> area.isShowing()
                        && area.getVisibleRect().contains(area.getVisibleRect().x, word.y + word.height / 2))
                .ifPresentOrElse(word -> list.open(area, word, choices, selected), this::close);
    }

    /** Whether to open automatically. The popup must not capture the Enter that ends a line, nor open at every space. */
    private static boolean worthOffering(Answer answer) {
        List<Choice> choices = answer.found().choices();
        String typed = answer.typed();
        if (typed.isEmpty()) {
            return answer.text().startsWith(".", answer.caret() - 1)
                    || choices.stream().allMatch(choice -> OFFERED_AT_ONCE.contains(choice.kind()));
        }
        return choices.stream()
                .noneMatch(choice -> ANY_CASE.contains(choice.kind())
                        ? choice.text().equalsIgnoreCase(typed)
                        : choice.text().equals(typed));
    }
}
