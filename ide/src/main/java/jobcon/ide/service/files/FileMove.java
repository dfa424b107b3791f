package jobcon.ide.service.files;

import java.nio.file.Path;
import jobcon.ide.service.text.TextRange;

/**
 * A move or rename of a file or folder. On Windows, paths that differ only in letter case are equal, so their strings
 * are compared here.
 *
 * @param from absolute and normalized
 * @param to likewise
 */
public record FileMove(Path from, Path to) {
    /** Whether a path is the moved one, or lies inside it. */
    public boolean covers(Path path) {
        return path.startsWith(from);
    }

    /** Where a path is after the move. */
    public Path apply(Path path) {
        return covers(path) ? to.resolve(from.relativize(path)) : path;
    }

    public TextRange apply(TextRange place) {
        return new TextRange(apply(place.file()), place.line(), place.column(), place.length());
    }

    public boolean changesOnlyCase() {
        return from.toString().equalsIgnoreCase(to.toString());
    }
}
