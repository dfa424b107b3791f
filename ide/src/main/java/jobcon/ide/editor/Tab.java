package jobcon.ide.editor;

import java.nio.file.Path;
import javax.swing.JComponent;

/** An editor tab, which shows one file. */
sealed interface Tab permits BufferTab, PictureTab {
    Path file();

    JComponent component();

    default JComponent focusTarget() {
        return component();
    }
}
