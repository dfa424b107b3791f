package jobcon.ide.editor;

import jobcon.ide.workspace.Buffer;

/** A tab whose file can be edited and saved. */
sealed interface BufferTab extends Tab permits TextTab, AssetTab {
    Buffer buffer();

    Banners banners();

    void close();
}
