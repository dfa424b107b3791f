package jobcon.ide.workspace.language;

import java.nio.file.Path;

/** A file's text as it stands in the editor. Keep one for as long as the text is the same: it remembers its lines. */
public final class Source {
    public Source(Path file, String text) {}
}
