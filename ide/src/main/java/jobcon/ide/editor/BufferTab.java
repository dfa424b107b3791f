package jobcon.ide.editor;

import jobcon.ide.workspace.Buffer;

/** An open file that can be changed and saved. */
sealed interface BufferTab extends Tab permits TextTab, AssetTab {
    Buffer buffer();

    Banners banners();

    void close();
}
