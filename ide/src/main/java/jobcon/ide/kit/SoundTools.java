package jobcon.ide.kit;

import java.util.List;
import javax.swing.JComponent;
import jobcon.ide.workspace.Buffer;

/** The panel under the text of an MML file. Each of its changes to the buffer is one undo step. */
public interface SoundTools {
    @FunctionalInterface
    interface Maker {
        SoundTools toolsFor(Buffer buffer, Text text);
    }

    /** A highlighted range within one line, by offsets. */
    record Light(int start, int end, ThemeColor hue) {}

    /** The text editor above the panel. */
    interface Text {
        int caret();

        void onCaret(Runnable listener);

        /** Selects a range, scrolls it into view, and puts the caret at its start. */
        void select(int start, int end);

        void focus();

        /** Replaces all background highlights with these. */
        void light(List<Light> lights);
    }

    JComponent component();

    void playOrStop();

    void close();
}
