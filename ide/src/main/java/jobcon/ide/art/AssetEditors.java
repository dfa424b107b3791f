package jobcon.ide.art;

import java.util.Optional;
import jobcon.ide.kit.AssetEditor;
import jobcon.ide.kit.Host;
import jobcon.ide.workspace.Buffer;

/** Which editor opens which file. */
public final class AssetEditors {
    private AssetEditors() {}

    public static Optional<AssetEditor> editorFor(Host host, Buffer buffer) {
        return Optional.empty();
    }
}
