package jobcon.ide.service.language;

import java.util.List;

/**
 * The content of a hover tooltip, as plain text that must be escaped before it is shown as HTML.
 *
 * @param title a line of code
 * @param text a sentence, or a comment whose lines and spacing matter; may be empty
 */
public record HoverInfo(String title, String text, List<Fact> facts) {
    /** A row of a table, such as {@code Cycles} and {@code 2}. */
    public record Fact(String name, String value) {}
}
