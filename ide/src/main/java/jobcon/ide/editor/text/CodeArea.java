package jobcon.ide.editor.text;

import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.event.DocumentEvent;
import javax.swing.event.UndoableEditEvent;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.Document;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.format.TypingAssist;
import jobcon.ide.service.text.TextChange;
import jobcon.ide.service.text.TypingResult;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Token;
import org.jspecify.annotations.Nullable;

/** The text area for one file, with the theme's styles and column-aware editing keys. Line numbers start at 1. */
public final class CodeArea extends RSyntaxTextArea {
    private static final int TAB_WIDTH = 8;

    private final Path file;
    private final boolean assembly;
    private final TextPositions positions = new TextPositions(this);
    private final CodeAreaStyle style = new CodeAreaStyle(this);
    private final UndoGrouping undoGrouping = new UndoGrouping();
    private @Nullable SourceDocument source;
    private @Nullable String snapshot;
    private boolean revealLater;
    private final List<Consumer<Graphics>> overlays = new ArrayList<>();
    private @Nullable Object scrollLock;

    public CodeArea(Path file, String text) {
        this.file = file;
        this.assembly = isAssembly(file);
        setName("editor." + file.getFileName());
        getAccessibleContext().setAccessibleName(String.valueOf(file.getFileName()));
        if (assembly) {
            CodeFolding.enable(this);
        }
        if (assembly || isMml(file)) {
            ((RSyntaxDocument) getDocument()).setSyntaxStyle(new AsmTokenMaker(!assembly));
        }
        setTabSize(TAB_WIDTH);
        setTabsEmulated(assembly);
        setUseFocusableTips(false);
        setAnimateBracketMatching(false);
        setShowMatchedBracketPopup(false);
        setPaintMatchedBracketPair(true);
        setInsertPairedCharacters(false);
        setCloseCurlyBraces(false);
        setPopupMenu(null);
        restyle();
        setText(text);
        setCaretPosition(0);
        // The library shows the caret until the focus is first lost, which would put one in each half of a split.
        getCaret().setVisible(false);
        EditorKeys.install(this);
    }

    public static boolean isAssembly(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).matches(".*\\.(asm|inc|s)");
    }

    public static boolean isMml(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".mml");
    }

    /** Applies the current theme and zoom. */
    public void restyle() {
        restyle(ThemeFonts.editor());
    }

    /** Applies the current theme with a given font. */
    public void restyle(Font font) {
        style.apply(font);
    }

    public void dim(Set<Integer> lines) {
        style.dim(lines);
    }

    @Override
    public Color getForegroundForToken(Token token) {
        return style.colorOf(token, super.getForegroundForToken(token));
    }

    public Path file() {
        return file;
    }

    /** Whether the language service offers completion and hover here. */
    public boolean hasLanguage() {
        return assembly || isMml(file());
    }

    public boolean isAssembly() {
        return assembly;
    }

    /** The whole text, cached until the next edit. */
    public String text() {
        if (snapshot == null) {
            snapshot = getText();
        }
        return snapshot;
    }

    public String slice(int start, int end) {
        try {
            return getText(start, end - start);
        } catch (BadLocationException outside) {
            throw new IllegalArgumentException(outside);
        }
    }

    public SourceDocument source() {
        if (source == null) {
            source = new SourceDocument(file, text());
        }
        return source;
    }

    /** Creates a document that invalidates the cached text before it notifies listeners of an edit. */
    @Override
    protected Document createDefaultModel() {
        return new RSyntaxDocument(SYNTAX_STYLE_NONE) {
            /** The buffer owns the undo history, so that it outlives the tab and can span files. */
            @Override
            protected void fireUndoableEditUpdate(UndoableEditEvent event) {}

            @Override
            public void replace(int offset, int length, @Nullable String text, @Nullable AttributeSet attributes)
                    throws BadLocationException {
                if (length == 0) {
                    super.replace(offset, length, text, attributes);
                    return;
                }
                beginAtomicEdit();
                try {
                    super.replace(offset, length, text, attributes);
                } finally {
                    endAtomicEdit();
                }
            }

            @Override
            protected void fireInsertUpdate(DocumentEvent event) {
                forget();
                super.fireInsertUpdate(event);
            }

            @Override
            protected void fireRemoveUpdate(DocumentEvent event) {
                forget();
                super.fireRemoveUpdate(event);
            }
        };
    }

    private void forget() {
        snapshot = null;
        source = null;
    }

    boolean hasSelection() {
        return getSelectionStart() != getSelectionEnd();
    }

    public TextPositions positions() {
        return positions;
    }

    /** Selects a range, unfolds it, and scrolls it to the middle of the view unless it is already visible. */
    public void reveal(int mark, int caret) {
        scrollLock = null;
        getFoldManager().ensureOffsetNotInClosedFold(caret);
        Rectangle seen = getVisibleRect();
        setCaretPosition(mark);
        moveCaretPosition(caret);
        revealLater = seen.isEmpty();
        positions
                .boundsOf(caret)
                .filter(at -> at.y < seen.y || at.getMaxY() > seen.getMaxY())
                .ifPresent(at -> centre(at, seen.height));
    }

    /** Scrolls fully left when possible. Swing scrolls the minimum distance, which after a long line would leave the labels cut off. */
    @Override
    public void scrollRectToVisible(Rectangle area) {
        if (scrollLock != null) {
            return;
        }
        int right = area.x + area.width;
        boolean fits = right <= getVisibleRect().width;
        super.scrollRectToVisible(fits ? new Rectangle(0, area.y, right, area.height) : area);
    }

    /** Runs an edit without scrolling to the caret, which Swing does in a later event. */
    void withoutScrolling(Runnable edit) {
        Object lock = new Object();
        scrollLock = lock;
        edit.run();
        SwingUtilities.invokeLater(() -> scrollLock = lock.equals(scrollLock) ? null : scrollLock);
    }

    private void centre(Rectangle row, int height) {
        scrollRectToVisible(new Rectangle(0, Math.max(0, row.y - height / 3), 1, height));
    }

    /** Completes a pending {@link #reveal}: a new tab has no size, and cannot scroll, until it is first shown. */
    @Override
    protected void paintComponent(Graphics graphics) {
        if (revealLater) {
            revealLater = false;
            SwingUtilities.invokeLater(
                    () -> positions.boundsOf(getCaretPosition()).ifPresent(at -> centre(at, getVisibleRect().height)));
        }
        super.paintComponent(graphics);
        overlays.forEach(overlay -> overlay.accept(graphics));
    }

    /** Adds a painter that draws over the text. */
    public void addOverlay(Consumer<Graphics> overlay) {
        overlays.add(overlay);
    }

    /** Applies changes, ordered last to first, as one undo step. The caret moves with its text. */
    public void apply(List<TextChange> changes) {
        if (!isEditable() || changes.isEmpty()) {
            return;
        }
        int dot = moved(getCaret().getDot(), changes);
        int mark = moved(getCaret().getMark(), changes);
        undoGrouping.asOneStep(
                () -> changes.forEach(change -> replaceRange(change.inserted(), change.offset(), change.oldEnd())));
        setCaretPosition(mark);
        moveCaretPosition(dot);
    }

    private static int moved(int offset, List<TextChange> changes) {
        int at = offset;
        for (TextChange change : changes) {
            if (at > change.offset()) {
                at = at >= change.oldEnd() ? at - change.oldEnd() + change.newEnd() : Math.min(at, change.newEnd());
            }
        }
        return at;
    }

    UndoGrouping undoGrouping() {
        return undoGrouping;
    }

    @Override
    public void beginAtomicEdit() {
        undoGrouping.begin();
    }

    @Override
    public void endAtomicEdit() {
        undoGrouping.end();
    }

    void type(TypingResult typed) {
        if (isEditable()) {
            apply(typed.changes());
            setCaretPosition(typed.caret());
        }
    }

    /** Swing hides the caret in read-only text, but commands there still act at the caret. */
    @Override
    protected void processFocusEvent(FocusEvent event) {
        super.processFocusEvent(event);
        getCaret().setVisible(event.getID() == FocusEvent.FOCUS_GAINED);
    }

    public void enter() {
        undoGrouping.asOneStep(() -> {
            if (isEditable() && hasSelection()) {
                replaceRange("", getSelectionStart(), getSelectionEnd());
            }
            type(TypingAssist.enter(source(), getCaretPosition()));
        });
    }

    @Override
    public void replaceSelection(@Nullable String text) {
        if (text == null) {
            super.replaceSelection(null);
            return;
        }
        boolean keyed = EventQueue.getCurrentEvent() instanceof KeyEvent key && key.getID() == KeyEvent.KEY_TYPED;
        Optional<TypingResult> typed = assembly && keyed && text.length() == 1 && !hasSelection()
                ? TypingAssist.character(source(), getCaretPosition(), text.charAt(0))
                : Optional.empty();
        typed.ifPresentOrElse(
                this::type,
                () -> super.replaceSelection(text.replace("\r\n", "\n").replace('\r', '\n')));
    }
}
