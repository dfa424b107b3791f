package jobcon.spec.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file so that, whatever happens, it is wholly the old one or wholly the new one. What is written goes to a
 * draft, which closing removes unless it was committed.
 */
public final class AtomicFile implements Closeable {
    private final Path target;
    private final FileChannel channel;

    /** Null for a pipe or a device, which is written to and never replaced. */
    private final @Nullable Path draft;

    private AtomicFile(Path target, @Nullable Path draft, FileChannel channel) {
        this.target = target;
        this.draft = draft;
        this.channel = channel;
    }

    public static void write(Path file, byte[] contents) throws IOException {
        try (AtomicFile out = open(file)) {
            out.stream().write(contents);
            out.commit();
        }
    }

    public static AtomicFile open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            return new AtomicFile(file, null, FileChannel.open(file, StandardOpenOption.WRITE));
        }
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        // A link keeps pointing at the file.
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = target.resolveSibling(
                ".jobcon-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        return new AtomicFile(
                target, draft, FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
    }

    /** It has no buffer, and needs no closing. */
    public OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    /** Writes over the first bytes, once all the rest is written. A pipe or a device keeps those that it got. */
    public void rewriteStart(byte[] bytes) throws IOException {
        if (draft != null) {
            channel.position(0);
            stream().write(bytes);
        }
    }

    public void commit() throws IOException {
        if (draft == null) {
            return;
        }
        channel.force(true);
        channel.close();
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        }
    }
}
