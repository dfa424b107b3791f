package jobcon.assembler.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import jobcon.spec.file.BoundedFile;
import org.jspecify.annotations.Nullable;

/** Remembers what a build read and listed, so that a later build can tell what has changed since. */
public final class RecordedSources implements Sources {
    /** One read of a file: its bytes, or else why it failed. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Read(
            Path file,
            int limit,
            byte @Nullable [] bytes,
            @Nullable IOException failure) {
        static Read from(Sources sources, Path file, int limit) {
            try {
                return new Read(file, limit, sources.read(file, limit), null);
            } catch (IOException failure) {
                return new Read(file, limit, null, failure);
            }
        }

        byte[] get() throws IOException {
            if (bytes == null) {
                throw Objects.requireNonNull(failure);
            }
            return bytes;
        }
    }

    /** By absolute path. */
    private final Map<Path, Read> reads = new LinkedHashMap<>();

    private final Map<Path, Set<String>> listings = new HashMap<>();
    private Sources sources;

    public RecordedSources(Sources sources) {
        this.sources = sources;
    }

    @Override
    public byte[] read(Path file, int limit) throws IOException {
        Read read = Read.from(sources, file, limit);
        reads.put(absolute(file), read);
        return read.get();
    }

    @Override
    public Set<String> namesIn(Path folder) {
        return listings.computeIfAbsent(absolute(folder), sources::namesIn);
    }

    /**
     * Switches to newer sources, and compares them with the record.
     *
     * @return the new bytes of each changed file, by absolute path; empty if a file has come, gone or become unreadable
     */
    public Optional<Map<Path, byte[]>> changesIn(Sources newer) {
        sources = newer;
        for (Map.Entry<Path, Set<String>> listing : listings.entrySet()) {
            if (!newer.namesIn(listing.getKey()).equals(listing.getValue())) {
                return Optional.empty();
            }
        }
        Map<Path, byte[]> changed = new LinkedHashMap<>();
        for (Map.Entry<Path, Read> entry : reads.entrySet()) {
            Read before = entry.getValue();
            Read now = Read.from(newer, before.file, before.limit);
            if (before.bytes == null || now.bytes == null) {
                if (!(before.failure instanceof NoSuchFileException && now.failure instanceof NoSuchFileException)) {
                    return Optional.empty();
                }
            } else if (!Arrays.equals(before.bytes, now.bytes)) {
                changed.put(entry.getKey(), now.bytes);
            }
        }
        return Optional.of(changed);
    }

    /** Records that one of the {@linkplain #changesIn changes} has been taken in. */
    public void accept(Path absolute, byte[] bytes) {
        reads.computeIfPresent(absolute, (path, before) -> new Read(before.file, before.limit, bytes, null));
    }

    /** Immutable sources that give the recorded answers, and have no other files. */
    public Sources snapshot() {
        Map<Path, Read> files = new HashMap<>(reads);
        Map<Path, Set<String>> folders = new HashMap<>(listings);
        return new Sources() {
            @Override
            public byte[] read(Path file, int limit) throws IOException {
                Read read = files.get(absolute(file));
                if (read == null) {
                    throw new NoSuchFileException(file.toString());
                }
                return BoundedFile.read(new ByteArrayInputStream(read.get()), limit);
            }

            @Override
            public Set<String> namesIn(Path folder) {
                return folders.getOrDefault(absolute(folder), Set.of());
            }
        };
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
