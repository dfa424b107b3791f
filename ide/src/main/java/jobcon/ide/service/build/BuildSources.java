package jobcon.ide.service.build;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.buffer.FileSnapshot;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.files.FileStamps;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.TextFile;

/** The files of one build: a snapshot of the buffers, over another editor's texts and the disk. It records what is read. */
final class BuildSources implements Sources {
    private record Unsaved(String text, FileSnapshot format) {}

    private final Map<Path, Unsaved> open = new HashMap<>();
    private final EditorTexts others;
    private final FileStamps stamps = new FileStamps();
    private final Map<Path, Supplier<String>> texts = new HashMap<>();

    BuildSources(OpenBuffers buffers, EditorTexts others) {
        buffers.all().forEach(buffer -> open.put(buffer.path(), new Unsaved(buffer.text(), buffer.saved())));
        this.others = others;
    }

    @Override
    public byte[] read(Path path, int limit) throws IOException {
        Path file = path.toAbsolutePath().normalize();
        Unsaved unsaved = open.get(file);
        if (unsaved != null) {
            texts.put(file, unsaved::text);
            return BoundedFile.read(new ByteArrayInputStream(unsaved.format().encode(unsaved.text())), limit);
        }
        if (others.find(file).isEmpty()) {
            stamps.add(file);
        }
        byte[] bytes = others.read(file, limit);
        texts.put(file, () -> TextFile.decode(bytes).text());
        return bytes;
    }

    @Override
    public Set<String> namesIn(Path folder) {
        return others.namesIn(folder);
    }

    /** The files that were read from disk, not from a buffer. */
    FileStamps stamps() {
        return stamps;
    }

    Map<Path, Supplier<String>> texts() {
        return texts;
    }
}
