package jobcon.ide.kit;

import java.util.Optional;
import javax.swing.JComponent;
import jobcon.ide.workspace.Buffer;

/**
 * Edits a buffer by other means than typing. It changes the buffer once for each gesture, which makes one step of undo,
 * and follows {@link Buffer#onChange}, through which undo and outside changes come. Its tab does the saving.
 */
public interface AssetEditor {
    /** Chooses the editor for a file. With none, the file opens as text. */
    @FunctionalInterface
    interface Maker {
        Optional<AssetEditor> editorFor(IdeServices host, Buffer buffer);
    }

    /** Whether the file, as it now is, should first be shown as text. The user can switch between the two. */
    default boolean prefersText() {
        return false;
    }

    JComponent component();

    /** The part of {@link #component} that takes the keys. */
    JComponent focusTarget();

    /** The time to stop timers and cancel subscriptions. */
    void close();
}
