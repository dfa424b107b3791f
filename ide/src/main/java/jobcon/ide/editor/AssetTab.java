package jobcon.ide.editor;

import java.awt.BorderLayout;
import java.nio.file.Path;
import javax.swing.JComponent;
import javax.swing.JPanel;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.service.buffer.TextBuffer;

/** A tab that holds the editor of a picture or a map, under the usual file banners. */
@SuppressWarnings("serial")
final class AssetTab extends JPanel implements BufferTab {
    private final TextBuffer buffer;
    private final AssetEditor editor;
    private final FileStatusBanners banners;

    AssetTab(EditorContext context, TextBuffer buffer, AssetEditor editor, SaveController saving) {
        super(new BorderLayout());
        this.buffer = buffer;
        this.editor = editor;
        banners = new FileStatusBanners(context, buffer, saving);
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
    public TextBuffer buffer() {
        return buffer;
    }

    @Override
    public FileStatusBanners banners() {
        return banners;
    }

    @Override
    public void close() {
        editor.close();
        banners.close();
    }
}
