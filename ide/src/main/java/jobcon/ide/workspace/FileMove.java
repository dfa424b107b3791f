package jobcon.ide.workspace;

import java.nio.file.Path;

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

    public Place apply(Place place) {
        return new Place(apply(place.file()), place.line(), place.column(), place.length());
    }

    public boolean changesOnlyCase() {
        return from.toString().equalsIgnoreCase(to.toString());
    }
}
