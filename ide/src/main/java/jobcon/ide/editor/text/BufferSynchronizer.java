package jobcon.ide.editor.text;

import java.awt.Point;
import java.util.List;
import javax.swing.JViewport;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.ide.service.text.TextChange;

/** Synchronises a text area and a buffer in both directions. */
public final class BufferSynchronizer implements DocumentListener {
    /** Each change copies the buffer's text, so after this many changes in a step the rest are transferred as one. */
    private static final int MOST_CHANGES = 16;

    private final CodeArea area;
    private final TextBuffer buffer;
    private final Subscription subscription;
    private boolean copying;
    private int changesInStep;

    public BufferSynchronizer(CodeArea area, TextBuffer buffer) {
        this.area = area;
        this.buffer = buffer;
        subscription = buffer.onChange(change -> copy(() -> toArea(change)));
        area.getDocument().addDocumentListener(this);
        area.undoGrouping().attach(buffer.history(), () -> {
            if (changesInStep > MOST_CHANGES) {
                copy(() -> buffer.setText(area.text()));
            }
            changesInStep = 0;
        });
    }

    private void copy(Runnable work) {
        if (!copying) {
            copying = true;
            try {
                work.run();
            } finally {
                copying = false;
            }
        }
    }

    private void toArea(TextChange change) {
        if (area.isFocusOwner() || !(area.getParent() instanceof JViewport viewport)) {
            area.apply(List.of(change));
            return;
        }
        // The edit was made elsewhere, such as in the other half of a split, so the same text must stay in view.
        Point corner = viewport.getViewPosition();
        boolean above = corner.y > 0 && change.oldEnd() <= area.viewToModel2D(new Point(0, corner.y));
        int lines = area.getLineCount();
        area.withoutScrolling(() -> area.apply(List.of(change)));
        if (above && area.getLineCount() != lines) {
            int y = corner.y + (area.getLineCount() - lines) * area.getLineHeight();
            viewport.setViewPosition(new Point(corner.x, Math.max(0, y)));
        }
    }

    private void toBuffer(int offset, int removed, int inserted) {
        copy(() -> {
            if (!area.undoGrouping().isInStep() || ++changesInStep <= MOST_CHANGES) {
                buffer.replace(offset, removed, area.slice(offset, offset + inserted));
            }
        });
    }

    @Override
    public void insertUpdate(DocumentEvent event) {
        toBuffer(event.getOffset(), 0, event.getLength());
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
        toBuffer(event.getOffset(), event.getLength(), 0);
    }

    @Override
    public void changedUpdate(DocumentEvent event) {}

    public void close() {
        subscription.cancel();
        area.getDocument().removeDocumentListener(this);
    }
}
