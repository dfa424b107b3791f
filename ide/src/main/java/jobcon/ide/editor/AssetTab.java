package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.nio.file.Path;
import javax.swing.JComponent;
import javax.swing.JPanel;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.BufferHistory;

/** A picture or a map in its editor, with the banners and the undo of any other file. */
@SuppressWarnings("serial")
final class AssetTab extends JPanel implements BufferTab {
    private final Buffer buffer;
    private final AssetEditor editor;
    private final Banners banners;
    private final BufferHistory history;

    AssetTab(Context context, Buffer buffer, AssetEditor editor, Saving saving) {
        super(new BorderLayout());
        this.buffer = buffer;
        this.editor = editor;
        banners = new Banners(context, buffer, saving);
        history = new BufferHistory(buffer);
        add(banners, BorderLayout.NORTH);
        add(editor.component());
    }

    @Override
    public Path file() {
        return buffer.path();
    }

    @Override
    public JComponent component() {
        return this;
    }

    @Override
    public JComponent focusTarget() {
        return editor.focusTarget();
    }

    @Override
    public Buffer buffer() {
        return buffer;
    }

    @Override
    public Banners banners() {
        return banners;
    }

    BufferHistory history() {
        return history;
    }

    @Override
    public void close() {
        editor.close();
        history.close();
        banners.close();
    }
}
