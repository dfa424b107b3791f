package jobcon.ide.service.language;

import java.util.Optional;
import jobcon.ide.service.text.LineIndex;

/** A replacement of a range of text. */
public record TextReplacement(int offset, int length, String text) {
    /** The minimal change that turns the text at an offset into another; empty if they are equal. */
    public static Optional<TextReplacement> between(int offset, String before, String after) {
        int start = LineIndex.sharedStart(before, after);
        int end = LineIndex.sharedEnd(before, after, start);
        return before.equals(after)
                ? Optional.empty()
                : Optional.of(new TextReplacement(
                        offset + start, before.length() - start - end, after.substring(start, after.length() - end)));
    }
}
