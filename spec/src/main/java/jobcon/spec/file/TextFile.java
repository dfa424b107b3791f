package jobcon.spec.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;

/**
 * A decoded text file, with the encoding and line ending needed to save it back unchanged.
 *
 * @param text with no byte-order mark, and every line ending in a plain line feed
 * @param charset Latin-1 for any legacy encoding, since Latin-1 round-trips every byte
 * @param lineEnd the file's first line end
 */
public record TextFile(String text, Charset charset, boolean byteOrderMark, String lineEnd) {
    private static final String MARK = "\uFEFF";
    private static final int SNIFFED_BYTES = 256;

    public static TextFile decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String raw = new String(bytes, charset);
        // A file may start with UTF-8's byte-order mark and still contain legacy bytes from a later edit.
        String mark = charset.equals(ISO_8859_1) ? new String(MARK.getBytes(UTF_8), ISO_8859_1) : MARK;
        boolean marked = raw.startsWith(mark);
        String text = (marked ? raw.substring(mark.length()) : raw)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return new TextFile(text, charset, marked, firstLineEnd(raw));
    }

    public List<String> lines() {
        return text.lines().toList();
    }

    /** Whether the file has both a NUL and another control character below the tab. NULs alone may be padding. */
    public boolean isBinary() {
        return text.indexOf(0) >= 0 && text.chars().anyMatch(c -> c > 0 && c < '\t');
    }

    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length >= 2) {
            int start = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
            if (start == 0xFFFE || mostlyZero(bytes, 1) && !mostlyZero(bytes, 0)) {
                return UTF_16LE;
            }
            if (start == 0xFEFF || mostlyZero(bytes, 0) && !mostlyZero(bytes, 1)) {
                return UTF_16BE;
            }
        }
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return ISO_8859_1;
        }
    }

    /** Detects UTF-16 without a byte-order mark, in which each ASCII character has a zero byte. */
    private static boolean mostlyZero(byte[] bytes, int parity) {
        int pairs = Math.min(bytes.length, SNIFFED_BYTES) / 2;
        int zeros = 0;
        for (int i = 0; i < pairs; i++) {
            zeros += bytes[2 * i + parity] == 0 ? 1 : 0;
        }
        return zeros * 2 > pairs;
    }

    private static String firstLineEnd(String raw) {
        int carriageReturn = raw.indexOf('\r');
        int lineFeed = raw.indexOf('\n');
        if (carriageReturn < 0 || lineFeed >= 0 && lineFeed < carriageReturn) {
            return "\n";
        }
        return lineFeed == carriageReturn + 1 ? "\r\n" : "\r";
    }
}
