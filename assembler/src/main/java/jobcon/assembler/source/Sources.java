package jobcon.assembler.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    /** The names in a folder, as they are spelt there; none if it cannot be listed. By default, those on disk. */
    default Set<String> namesIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName())).collect(Collectors.toSet());
        } catch (IOException | UncheckedIOException unlisted) {
            return Set.of();
        }
    }

    /** The files on disk. */
    static Sources disk() {
        return BoundedFile::read;
    }

    /** No files at all: the start of a set made with {@link #with}. */
    static Sources none() {
        return new Sources() {
            @Override
            public byte[] read(Path file, int limit) throws IOException {
                throw new NoSuchFileException(file.toString());
            }

            @Override
            public Set<String> namesIn(Path folder) {
                return Set.of();
            }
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
        return new OverlaySources(this, files);
    }
}
