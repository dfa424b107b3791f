package jobcon.spec.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file so that, whatever happens, it is wholly the old one or wholly the new one. What is written goes to a
 * draft, which closing removes unless it was committed.
 */
public final class AtomicFile implements Closeable {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** The shell may have pointed one at a log, which is to be added to and not replaced. */
    private static final Pattern OWN_STREAM = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)|/proc/self/fd/\\d+");

    private final Path target;
    private final FileChannel channel;

    /** Null for a pipe or a device, which is written to and never replaced. */
    private final @Nullable DraftFile draft;

    private AtomicFile(Path target, @Nullable DraftFile draft, FileChannel channel) {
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
        if (exists && isOwnStream(file)) {
            return new AtomicFile(file, null, FileChannel.open(file, StandardOpenOption.APPEND));
        }
        if (exists && !Files.isRegularFile(file)) {
            return new AtomicFile(file, null, FileChannel.open(file, StandardOpenOption.WRITE));
        }
        if (exists) {
            // Unlike isWritable, this says why not: the whole disk may be read-only.
            file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
        }
        Path target = destination(file);
        try {
            DraftFile draft = DraftFile.in(target.resolveSibling(""));
            return new AtomicFile(target, draft, draft.channel());
        } catch (AccessDeniedException denied) {
            throw new IOException("its folder is read-only", denied);
        }
    }

    static boolean isOwnStream(Path file) {
        return OWN_STREAM.matcher(file.toAbsolutePath().normalize().toString()).matches();
    }

    /** Where a write lands, whether or not a file is there yet. A link keeps pointing at it. */
    public static Path destination(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("it is a link that leads back to itself");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return Files.exists(path)
                ? path.toRealPath()
                : path.resolveSibling("").toRealPath().resolve(path.getFileName());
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
        commitIf(() -> true);
    }

    /** Asks at the last moment, once the slow part is over, and gives the answer. */
    boolean commitIf(BooleanSupplier stillWanted) throws IOException {
        if (draft == null) {
            return true;
        }
        PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (old != null && Files.exists(target)) {
            Files.setPosixFilePermissions(draft.path(), old.readAttributes().permissions());
        }
        channel.force(true);
        Path written = draft.path();
        return BusyFileRetry.of(target).replacing(target, () -> {
            if (!stillWanted.getAsBoolean()) {
                return false;
            }
            Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        });
    }

    @Override
    public void close() throws IOException {
        (draft == null ? channel : draft).close();
    }
}
