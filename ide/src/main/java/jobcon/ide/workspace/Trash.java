package jobcon.ide.workspace;

import java.io.IOException;
import java.nio.file.Path;

/** Where deleted files go, so that the user can get them back. */
public interface Trash {
    Trash NONE = new Trash() {
        @Override
        public boolean accepts(Path path) {
            return false;
        }

        @Override
        public void put(Path path) throws IOException {
            throw new IOException("this system has no trash");
        }
    };

    boolean accepts(Path path);

    /** Takes a file or a folder. If it throws, that is still where it was. */
    void put(Path path) throws IOException;
}
