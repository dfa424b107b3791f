package jobcon.assembler.dis;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.StringJoiner;
import jobcon.assembler.syntax.StringLiterals;
import jobcon.spec.support.Hex;

/** Writes plain bytes as {@code .fill}, {@code .text} or {@code .byte}, whichever reads best. */
final class DataDirectiveWriter {
    private static final int BYTES_PER_LINE = 16;
    private static final int LEAST_FILL = 24;
    private static final int LEAST_TEXT = 5;
    private static final int MOST_TEXT = 80;
    private static final int DENSE_BYTES_PER_LINE = 256;

    private DataDirectiveWriter() {}

    static void write(AssemblyTextBuilder text, byte[] bytes) {
        for (int at = 0; at < bytes.length; ) {
            int same = sameFrom(bytes, at, bytes.length);
            int letters = textFrom(bytes, at);
            if (same >= LEAST_FILL) {
                text.directive(".fill", same + ", " + Hex.literal(bytes[at], 2));
                at += same;
            } else if (letters >= LEAST_TEXT) {
                text.directive(".text", StringLiterals.quoted(new String(bytes, at, letters, US_ASCII)));
                at += letters;
            } else {
                int start = at++;
                while (at < Math.min(bytes.length, start + BYTES_PER_LINE)
                        && sameFrom(bytes, at, LEAST_FILL) < LEAST_FILL
                        && textFrom(bytes, at) < LEAST_TEXT) {
                    at++;
                }
                text.statement(list(bytes, start, at));
            }
        }
    }

    /** Takes about three characters for a byte, so that a full data ROM stays within the limit on a source file. */
    static void writeDense(AssemblyTextBuilder text, byte[] bytes) {
        int even = bytes.length & ~1;
        for (int start = 0; start < even; start += DENSE_BYTES_PER_LINE) {
            StringJoiner words = new StringJoiner(",");
            for (int at = start; at < Math.min(even, start + DENSE_BYTES_PER_LINE); at += 2) {
                words.add(Hex.literal(bytes[at + 1] << 8 | (bytes[at] & 0xFF), 4));
            }
            text.directive(".word", words.toString());
        }
        if (even < bytes.length) {
            text.statement(list(bytes, even, bytes.length));
        }
    }

    static String list(byte[] bytes, int from, int to) {
        StringJoiner values = new StringJoiner(", ");
        for (int at = from; at < to; at++) {
            values.add(Hex.literal(bytes[at], 2));
        }
        return AssemblyTextBuilder.columns(".byte", values.toString());
    }

    private static int sameFrom(byte[] bytes, int at, int most) {
        int count = 1;
        while (count < most && at + count < bytes.length && bytes[at + count] == bytes[at]) {
            count++;
        }
        return count;
    }

    /** The length of the run of text that starts here; 0 if the bytes look like numbers that happen to be printable. */
    private static int textFrom(byte[] bytes, int at) {
        int count = 0;
        int wordy = 0;
        while (count < MOST_TEXT && at + count < bytes.length && bytes[at + count] >= ' ' && bytes[at + count] <= '~') {
            wordy += bytes[at + count] == ' ' || Character.isLetterOrDigit(bytes[at + count]) ? 1 : 0;
            count++;
        }
        return 4 * wordy >= 3 * count ? count : 0;
    }
}
