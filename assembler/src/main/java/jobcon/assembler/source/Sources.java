package jobcon.assembler.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jobcon.spec.file.BoundedFile;

/** Where a build finds its source and asset files. The standard library is built in and never asked for here. */
@FunctionalInterface
public interface Sources {
    /**
     * Reads a whole file.
     *
     * @throws NoSuchFileException if there is no such file
     * @throws BoundedFile.TooLargeException if it has more than {@code limit} bytes
     */
    byte[] read(Path file, int limit) throws IOException;

    /** The files on disk. */
    static Sources disk() {
        return BoundedFile::read;
    }

    /** No files at all: the start of a set made with {@link #with}. */
    static Sources none() {
        return (file, limit) -> {
            throw new NoSuchFileException(file.toString());
        };
    }

    /** Text files in memory, by path. */
    static Sources of(Map<String, String> texts) {
        Map<Path, byte[]> files = new HashMap<>();
        texts.forEach((name, text) -> files.put(Path.of(name), text.getBytes(StandardCharsets.UTF_8)));
        return none().with(files);
    }

    /** These sources with some files added or replaced, such as an editor's unsaved buffers. */
    default Sources with(Map<Path, byte[]> files) {
        Map<Path, byte[]> overlay = new HashMap<>();
        files.forEach((file, bytes) -> overlay.put(file.toAbsolutePath().normalize(), bytes));
        return (file, limit) -> {
            byte[] bytes = overlay.get(file.toAbsolutePath().normalize());
            return bytes != null ? BoundedFile.read(new ByteArrayInputStream(bytes), limit) : read(file, limit);
        };
    }
}
