package jobcon.ide.service.text;

import java.util.Arrays;

/** An index of the line starts of a text. Lines count from 1, and a number past the end means the last line. */
public final class LineIndex {
    private final String text;
    private final int[] starts;

    public LineIndex(String text) {
        this.text = text;
        starts = new int[breaksIn(text, text.length()) + 1];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = text.indexOf('\n', starts[i - 1]) + 1;
        }
    }

    /** The number of line feeds before an offset. */
    public static int breaksIn(String text, int end) {
        int count = 0;
        for (int at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) {
            count++;
        }
        return count;
    }

    /** The length of the whole lines that two texts start with; for equal texts, their length. */
    public static int commonPrefix(String one, String other) {
        int length = sharedStart(one, other);
        return length == one.length() && length == other.length() ? length : one.lastIndexOf('\n', length - 1) + 1;
    }

    /** The length of the whole lines that two texts end with, after their common prefix. */
    public static int commonSuffix(String one, String other, int prefix) {
        int length = sharedEnd(one, other, prefix);
        while (length > 0 && !(startsLine(one, length) && startsLine(other, length))) {
            length--;
        }
        return length;
    }

    /** The number of characters that two texts start with in common. */
    public static int sharedStart(String one, String other) {
        int most = Math.min(one.length(), other.length());
        int length = 0;
        while (length < most && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    /** The number of characters that two texts end with in common, after a prefix. */
    public static int sharedEnd(String one, String other, int prefix) {
        int most = Math.min(one.length(), other.length()) - prefix;
        int length = 0;
        while (length < most && one.charAt(one.length() - 1 - length) == other.charAt(other.length() - 1 - length)) {
            length++;
        }
        return length;
    }

    private static boolean startsLine(String text, int fromEnd) {
        return fromEnd == text.length() || text.charAt(text.length() - fromEnd - 1) == '\n';
    }

    public int count() {
        return starts.length;
    }

    public int start(int line) {
        return starts[Math.max(1, Math.min(line, count())) - 1];
    }

    public int end(int line) {
        return line >= count() ? text.length() : starts[Math.max(1, line)] - 1;
    }

    public String text(int line) {
        return text.substring(start(line), end(line));
    }

    public int lineAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }
}
