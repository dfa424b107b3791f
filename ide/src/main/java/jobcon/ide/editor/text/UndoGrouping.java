package jobcon.ide.editor.text;

import jobcon.ide.service.buffer.UndoHistory;
import org.jspecify.annotations.Nullable;

/** Makes each compound edit of a code area one undo step of its buffer's history. */
final class UndoGrouping {
    private @Nullable UndoHistory history;
    private Runnable afterStep = () -> {};
    private int depth;

    /** Starts grouping edits in a history. The callback runs at the end of each outermost {@link #asOneStep}. */
    void attach(UndoHistory history, Runnable afterStep) {
        this.history = history;
        this.afterStep = afterStep;
    }

    void begin() {
        if (history != null) {
            history.beginGroup();
        }
    }

    void end() {
        if (history != null) {
            history.endGroup();
        }
    }

    void asOneStep(Runnable edits) {
        begin();
        try {
            step(edits);
        } finally {
            end();
        }
    }

    private void step(Runnable edits) {
        depth++;
        try {
            edits.run();
        } finally {
            if (--depth == 0) {
                afterStep.run();
            }
        }
    }

    /** Whether the current edit is part of a compound step. */
    boolean isInStep() {
        return depth > 0;
    }
}
