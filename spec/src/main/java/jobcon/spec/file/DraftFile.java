package jobcon.spec.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A hidden temporary file that is written and then renamed over its target. The writer holds a lock on it, which the
 * operating system releases when the process ends. So an unlocked draft was abandoned by a killed process.
 */
record DraftFile(Path path, FileChannel channel) implements Closeable {
    private static final String START = ".jobcon-";
    private static final String END = ".tmp";

    /**
     * The name prefix of this process's drafts. They must never be probed: on POSIX, closing a file releases all of the
     * process's locks on it.
     */
    private static final String OURS = START + randomDigits() + "-";

    /** An offset beyond any contents, because on Windows a lock blocks readers. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** Creates a draft, after deleting the folder's abandoned drafts. */
    static DraftFile in(Path folder) throws IOException {
        removeAbandoned(folder);
        while (true) {
            Path path = folder.resolve(OURS + randomDigits() + END);
            FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            DraftFile draft = new DraftFile(path, channel);
            if (draft.claim()) {
                return draft;
            }
            draft.close();
        }
    }

    /** Deletes the draft, unless it has been moved. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }

    /** Locks the draft. Returns false if another process judged it abandoned just before the lock was taken. */
    private boolean claim() {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path);
        } catch (IOException noLocks) {
            // The file system has no locks, so no other process can lock the draft either.
            return true;
        }
    }

    private static void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DraftFile::isOfAnotherProcess)) {
            for (Path draft : drafts) {
                removeUnlessLocked(draft);
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // Abandoned drafts only waste space.
        }
    }

    private static boolean isOfAnotherProcess(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(START)
                && !name.startsWith(OURS)
                && name.substring(START.length()).matches("[0-9a-f]+-[0-9a-f]+\\" + END)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void removeUnlessLocked(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (channel.tryLock(LOCKED_BYTE, 1, false) != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // The draft is another user's, or another process is deleting it.
        }
    }

    private static String randomDigits() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
