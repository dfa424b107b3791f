package jobcon.ide.kit;

import java.util.List;
import javax.swing.JComponent;
import jobcon.ide.workspace.Buffer;

/** The panel under the text of an MML file. Each change that it makes to the buffer is one step of the text's undo. */
public interface SoundTools {
    @FunctionalInterface
    interface Maker {
        SoundTools toolsFor(Buffer buffer, Text text);
    }

    /** A stretch of one line, by its offsets. */
    record Light(int start, int end, ThemeColor hue) {}

    /** The text above the tools. */
    interface Text {
        int caret();

        void onCaret(Runnable listener);

        /** Puts the caret at the start of a stretch, with the stretch selected and in view. */
        void select(int start, int end);

        void focus();

        /** Colours the ground of these stretches, and of no others. */
        void light(List<Light> lights);
    }

    JComponent component();

    void playOrStop();

    void close();
}
