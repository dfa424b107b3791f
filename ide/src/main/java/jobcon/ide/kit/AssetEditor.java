package jobcon.ide.kit;

import java.util.Optional;
import javax.swing.JComponent;
import jobcon.ide.service.buffer.TextBuffer;

/**
 * A graphical editor for a buffer. It changes the buffer once per gesture, which makes one undo step, and listens to
 * {@link TextBuffer#onChange} for undo and external changes. Its tab saves the file.
 */
public interface AssetEditor {
    /** Chooses the editor for a file. If there is none, the file opens as text. */
    @FunctionalInterface
    interface Factory {
        Optional<AssetEditor> editorFor(IdeServices host, TextBuffer buffer);
    }

    /** Whether the file, as it now is, should first be shown as text. The user can switch between the two. */
    default boolean prefersText() {
        return false;
    }

    JComponent component();

    /** The part of {@link #component} that gets the keyboard focus. */
    JComponent focusTarget();

    /** Stops timers and cancels subscriptions. */
    void close();
}
