package jobcon.ide.kit;

import java.util.List;
import javax.swing.JComponent;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.service.buffer.TextBuffer;

/** The panel under the text of an MML file. Each of its changes to the buffer is one undo step. */
public interface SoundToolsPanel {
    @FunctionalInterface
    interface Factory {
        SoundToolsPanel toolsFor(TextBuffer buffer, TextEditor text);
    }

    /** A highlighted range within one line, by offsets. */
    record Highlight(int start, int end, ThemeColor hue) {}

    /** The text editor above the panel. */
    interface TextEditor {
        int caret();

        void onCaret(Runnable listener);

        /** Selects a range, scrolls it into view, and puts the caret at its start. */
        void select(int start, int end);

        void focus();

        /** Replaces all background highlights with these. */
        void setHighlights(List<Highlight> lights);
    }

    JComponent component();

    void playOrStop();

    void close();
}
