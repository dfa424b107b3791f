package jobcon.ide.service.files;

import java.io.IOException;
import java.nio.file.Path;

/** The system's trash, from which the user can restore deleted files. */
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

    /** Moves a file or a folder to the trash. If this throws, nothing was moved. */
    void put(Path path) throws IOException;
}
