package jobcon.ide.workspace;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import jobcon.assembler.Assembler;
import jobcon.spec.file.FileException;

/** The open buffers, one for each file. */
final class Buffers {
    private static final Pattern LIBRARY_FILE = Pattern.compile("std(/[\\w-]+)+\\.\\w+");

    /** A change and its buffer. */
    record Edited(Buffer buffer, Buffer.Change change) {}

    record Moved(Buffer buffer, Path from) {}

    final Listeners<Edited> edits = new Listeners<>();
    final Listeners<Buffer> states = new Listeners<>();
    final Listeners<Buffer> drops = new Listeners<>();

    final Listeners<Moved> moves = new Listeners<>();

    private final Map<Path, Buffer> open = new LinkedHashMap<>();

    /** The canonical form of a path. */
    static Path key(Path path) {
        return LIBRARY_FILE.matcher(path.toString().replace('\\', '/')).matches()
                ? path
                : path.toAbsolutePath().normalize();
    }

    List<Buffer> all() {
        return List.copyOf(open.values());
    }

    Optional<Buffer> find(Path path) {
        return Optional.ofNullable(open.get(key(path)));
    }

    boolean holds(Buffer buffer) {
        return buffer.equals(open.get(buffer.path()));
    }

    Buffer get(Path path) throws FileException {
        Path file = key(path);
        Buffer known = open.get(file);
        if (known != null) {
            return known;
        }
        DiskText contents = file.isAbsolute() ? DiskText.readExisting(file) : new DiskText(file, library(file));
        if (contents.isBinary() && !Buffer.isPicture(file)) {
            throw FileException.reading(file, "it is not a text file");
        }
        return add(new Buffer(file, contents));
    }

    /** A buffer for a file that cannot be read, to hold text that was recovered for it. */
    Buffer addMissing(Path file) {
        Buffer buffer = new Buffer(file, new DiskText(file, new byte[0]));
        buffer.found(Optional.empty());
        return add(buffer);
    }

    void drop(Buffer buffer) {
        if (open.remove(buffer.path(), buffer)) {
            buffer.history().clear();
            drops.tell(buffer);
        }
    }

    void move(FileMove move) {
        for (Buffer buffer : all()) {
            Path from = buffer.path();
            if (move.covers(from)) {
                open.remove(from);
                buffer.moveTo(move.apply(from));
                open.put(buffer.path(), buffer);
                moves.tell(new Moved(buffer, from));
            }
        }
    }

    /** Closes all buffers without notifying listeners. */
    void clear() {
        open.clear();
    }

    private Buffer add(Buffer buffer) {
        open.put(buffer.path(), buffer);
        buffer.onChange(change -> {
            if (holds(buffer)) {
                edits.tell(new Edited(buffer, change));
            }
        });
        buffer.onState(() -> {
            if (holds(buffer)) {
                states.tell(buffer);
            }
        });
        return buffer;
    }

    private static byte[] library(Path file) throws FileException {
        try (InputStream in =
                Assembler.class.getResourceAsStream("/" + file.toString().replace('\\', '/'))) {
            if (in == null) {
                throw FileException.reading(file, "the standard library has no such file");
            }
            return in.readAllBytes();
        } catch (IOException failure) {
            throw FileException.reading(file, failure);
        }
    }
}
