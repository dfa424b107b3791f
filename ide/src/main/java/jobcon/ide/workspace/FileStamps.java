package jobcon.ide.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How some files stood when they were read. Looking again finds a change however it was made, by writing, renaming or
 * creating, and on any file system; change notices do not.
 */
public record FileStamps(Map<Path, Optional<Stamp>> stamps) {
    /** {@code identity} tells a file from another that was moved into its place. */
    public record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    public FileStamps() {
        this(new HashMap<>());
    }

    /** Call this before reading the file, so that a save during the build is not missed. */
    public void add(Path file) {
        stamps.computeIfAbsent(file, FileStamps::stamp);
    }

    public Set<Path> files() {
        return stamps.keySet();
    }

    /** The same files, as they stand now. */
    public FileStamps now() {
        FileStamps now = new FileStamps();
        files().forEach(now::add);
        return now;
    }

    static Optional<Stamp> stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
