package jobcon.assembler.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import jobcon.spec.file.BoundedFile;

/** In-memory files that take precedence over other sources. */
final class OverlaySources implements Sources {
    private final Sources base;
    private final Map<Path, byte[]> files = new HashMap<>();

    OverlaySources(Sources base, Map<Path, byte[]> files) {
        this.base = base;
        files.forEach((file, bytes) -> this.files.put(file.toAbsolutePath().normalize(), bytes));
    }

    @Override
    public byte[] read(Path file, int limit) throws IOException {
        byte[] bytes = files.get(file.toAbsolutePath().normalize());
        return bytes != null ? BoundedFile.read(new ByteArrayInputStream(bytes), limit) : base.read(file, limit);
    }

    @Override
    public Set<String> namesIn(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        Set<String> names = new HashSet<>(base.namesIn(folder));
        for (Path file : files.keySet()) {
            if (file.startsWith(absolute) && !file.equals(absolute)) {
                names.add(file.getName(absolute.getNameCount()).toString());
            }
        }
        return names;
    }
}
