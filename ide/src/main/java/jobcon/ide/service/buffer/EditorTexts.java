package jobcon.ide.service.buffer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.source.Sources;
import jobcon.spec.file.BoundedFile;

/**
 * An immutable snapshot of the texts that another editor has open, laid over the files on disk. A text is found by any
 * path that leads to its file, and the file need not exist.
 *
 * @param texts by {@link #realPath}, with the editor's own line ends
 */
public record EditorTexts(Map<Path, String> texts) implements Sources {
    public static final EditorTexts NONE = new EditorTexts(Map.of());

    public EditorTexts {
        texts = Map.copyOf(texts);
    }

    /** A path with its symbolic links resolved, as far as it exists. {@code std/NAME} stays as it is. */
    public static Path realPath(Path file) {
        Path folder = file.getParent();
        if (!file.isAbsolute() || folder == null) {
            return file;
        }
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            return realPath(folder).resolve(file.getFileName());
        }
    }

    public Optional<String> find(Path file) {
        return texts.isEmpty() ? Optional.empty() : Optional.ofNullable(texts.get(realPath(file)));
    }

    @Override
    public byte[] read(Path file, int limit) throws IOException {
        Optional<String> text = find(file);
        return text.isPresent()
                ? BoundedFile.read(new ByteArrayInputStream(text.get().getBytes(UTF_8)), limit)
                : Sources.disk().read(file, limit);
    }

    @Override
    public Set<String> namesIn(Path folder) {
        Set<String> names = new HashSet<>(Sources.disk().namesIn(folder));
        Path real = realPath(folder.toAbsolutePath().normalize());
        for (Path file : texts.keySet()) {
            if (file.startsWith(real) && !file.equals(real)) {
                names.add(file.getName(real.getNameCount()).toString());
            }
        }
        return names;
    }
}
