package jobcon.ide.service.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jobcon.ide.service.files.FileTrees;

/** A hidden staging folder in which an output is built. It is deleted when closed, or when Ctrl+C ends the process. */
final class StagingFolder implements AutoCloseable {
    private final Path path;
    private final Thread onExit = new Thread(this::discard, "jobcon-export-cleanup");

    /** Set while the only copy of the earlier output is in this folder. */
    private boolean holdsEarlier;

    StagingFolder(Path parent) throws IOException {
        path = Files.createTempDirectory(parent, ".jobcon-");
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path path() {
        return path;
    }

    /** Moves a finished folder from here to its place. If that fails, the folder that was there is put back. */
    synchronized void commit(Path finished, Path target) throws IOException {
        Path earlier = path.resolve("earlier");
        if (Files.exists(target)) {
            Files.move(target, earlier);
            holdsEarlier = true;
        }
        try {
            Files.move(finished, target);
        } catch (IOException refused) {
            if (holdsEarlier) {
                Files.move(earlier, target);
                holdsEarlier = false;
            }
            throw refused;
        }
        holdsEarlier = false;
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException javaIsEnding) {
            // The hook is running, and finds nothing left to do.
        }
    }

    private synchronized void discard() {
        if (!holdsEarlier) {
            FileTrees.discard(path);
        }
    }
}
