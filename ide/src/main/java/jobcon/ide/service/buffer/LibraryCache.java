package jobcon.ide.service.buffer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;

/** Read-only copies of the standard library's files, for editors that can open only what is on disk. Thread-safe. */
public final class LibraryCache {
    private final Map<Path, Path> copies = new HashMap<>();
    private Path folder;

    public LibraryCache(UserFolders folders) {
        folder = folders.data().resolve("cache").toAbsolutePath().normalize();
    }

    /** The copy of {@code std/NAME}, which is written if it is missing or from another release. */
    public synchronized Path copyOf(Path libraryFile) throws FileException {
        Path known = copies.get(libraryFile);
        if (known != null && Files.exists(known)) {
            return known;
        }
        byte[] contents = new OpenBuffers().get(libraryFile).bytes();
        try {
            write(folder.resolve(libraryFile), contents);
        } catch (FileException unwritable) {
            try {
                folder = Files.createTempDirectory("jobcon");
            } catch (IOException failure) {
                throw unwritable;
            }
            write(folder.resolve(libraryFile), contents);
        }
        copies.put(libraryFile, folder.resolve(libraryFile));
        return folder.resolve(libraryFile);
    }

    /** {@code std/NAME}, if a file is one of the copies. */
    public synchronized Optional<Path> originalOf(Path file) {
        Path root = EditorTexts.realPath(folder);
        Path real = EditorTexts.realPath(file);
        return real.startsWith(root.resolve("std"))
                ? Optional.of(root.relativize(real))
                        .filter(name -> !OpenBuffers.key(name).isAbsolute())
                : Optional.empty();
    }

    private static void write(Path copy, byte[] contents) throws FileException {
        if (!Files.exists(copy) || !Arrays.equals(UserFile.read(copy), contents)) {
            copy.toFile().setWritable(true);
            UserFile.writeWithFolders(copy, contents);
        }
        copy.toFile().setReadOnly();
    }
}
