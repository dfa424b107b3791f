package jobcon.ide.editor;

import java.nio.file.Path;
import javax.swing.JComponent;

/** An editor tab, which shows one file. */
sealed interface EditorTab permits BufferTab, PicturePreviewTab {
    Path file();

    JComponent component();

    default JComponent focusTarget() {
        return component();
    }
}
