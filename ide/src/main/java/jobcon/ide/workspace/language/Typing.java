package jobcon.ide.workspace.language;

import java.util.List;
import java.util.Optional;

/** What the keys do that know of the columns. Each is given the text before the key, with no selection left in it. */
public final class Typing {
    private Typing() {}

    public static Typed enter(Source source, int caret) {
        return new Typed(List.of(new Change(caret, 0, "\n")), caret + 1);
    }

    public static Typed tab(Source source, int caret) {
        return new Typed(List.of(new Change(caret, 0, " ")), caret + 1);
    }

    /** Types a character; empty if it should just be inserted. */
    public static Optional<Typed> character(Source source, int caret, char typed) {
        return Optional.empty();
    }

    /** Comments out the lines that a selection touches, or brings them back. The last change comes first. */
    public static List<Change> toggleComment(Source source, int start, int end) {
        return List.of();
    }
}
