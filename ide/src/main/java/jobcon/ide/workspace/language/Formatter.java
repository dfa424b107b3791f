package jobcon.ide.workspace.language;

import java.util.List;

/** Lays a source out in columns. */
public final class Formatter {
    private Formatter() {}

    /** The changes of spacing, last first. Lines stay where they are. */
    public static List<Change> format(Source source) {
        return List.of();
    }
}
