package jobcon.ide.service.language;

import java.util.Optional;

/** A replacement of a range of text. */
public record TextReplacement(int offset, int length, String text) {
    /** The minimal change that turns the text at an offset into another; empty if they are equal. */
    public static Optional<TextReplacement> between(int offset, String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int start = 0;
        while (start < shorter && before.charAt(start) == after.charAt(start)) {
            start++;
        }
        int end = 0;
        while (end < shorter - start
                && before.charAt(before.length() - 1 - end) == after.charAt(after.length() - 1 - end)) {
            end++;
        }
        return before.equals(after)
                ? Optional.empty()
                : Optional.of(new TextReplacement(
                        offset + start, before.length() - start - end, after.substring(start, after.length() - end)));
    }
}
