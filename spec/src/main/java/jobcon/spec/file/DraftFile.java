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
 * A hidden file that is written before it takes another's place. Its writer holds a lock on it, which the system frees
 * however the process ends, so one whose lock can be taken was left by a kill.
 */
record DraftFile(Path path, FileChannel channel) implements Closeable {
    private static final String START = ".jobcon-";
    private static final String END = ".tmp";

    /** On POSIX, merely closing a file frees all this process's locks on it, so those must not be tried. */
    private static final String OURS = START + randomDigits() + "-";

    /** Past any contents, since on Windows a lock keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** First clears the folder of those that were left behind. */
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

    /** Removes it, unless it has been moved. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        }
    }

    /** False if another process took it for abandoned in the instant before the lock. */
    private boolean claim() {
        try {
            return channel.tryLock(LOCKED_BYTE, 1, false) != null && Files.exists(path);
        } catch (IOException noLocks) {
            // Then no other process can take it either.
            return true;
        }
    }

    private static void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DraftFile::isOfAnotherProcess)) {
            for (Path draft : drafts) {
                removeUnlessLocked(draft);
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // They only take up room.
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
            // It is another user's, or someone else is removing it.
        }
    }

    private static String randomDigits() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }
}
