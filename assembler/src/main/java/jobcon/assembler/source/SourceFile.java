package jobcon.assembler.source;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source file as one build read it. Each file has one instance in a build, so identity is equality. */
public final class SourceFile {
    private final Path path;
    private final Path absolutePath;
    private final boolean library;
    private final List<String> lines;
    private volatile @Nullable Successor successor;

    /**
     * The next version of a file.
     *
     * @param lines by each line number of the earlier version, its number in this one; 0 if the line was changed or holds no statement
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Successor(SourceFile file, int[] lines) {}

    public SourceFile(Path path, boolean library, List<String> lines) {
        this.path = path;
        this.absolutePath = library ? path : path.toAbsolutePath().normalize();
        this.library = library;
        this.lines = List.copyOf(lines);
    }

    /** The path it was read by, which is relative if the main file's is; {@code std/NAME} for a library file. */
    public Path path() {
        return path;
    }

    /** The normalized absolute path; {@code std/NAME} for a library file. */
    public Path absolutePath() {
        return absolutePath;
    }

    /** Whether it belongs to the standard library, which is not on disk. */
    public boolean isLibrary() {
        return library;
    }

    public List<String> lines() {
        return lines;
    }

    /** The text of a line, counted from 1; empty if there is no such line. */
    public String line(int number) {
        return number >= 1 && number <= lines.size() ? lines.get(number - 1) : "";
    }

    /** Whether an incremental build has replaced this file with an edited version. */
    public boolean isSuperseded() {
        return successor != null;
    }

    public @Nullable Successor successor() {
        return successor;
    }

    public void supersede(Successor next) {
        successor = next;
    }

    @Override
    public String toString() {
        return library ? path.toString().replace('\\', '/') : path.toString();
    }
}
