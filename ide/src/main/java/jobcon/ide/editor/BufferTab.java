package jobcon.ide.editor;

import jobcon.ide.service.buffer.TextBuffer;

/** A tab whose file can be edited and saved. */
sealed interface BufferTab extends EditorTab permits TextTab, AssetTab {
    TextBuffer buffer();

    FileStatusBanners banners();

    void close();
}
