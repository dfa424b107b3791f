package jobcon.spec.cart;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads what a {@link ByteWriter} wrote, checking every length against the remaining bytes. */
public final class ByteReader {
    /** Reads one item of a list, of at least one byte. */
    public interface Item<T> {
        T read() throws FormatException;
    }

    private final byte[] bytes;
    private final String part;
    private int position;

    /** {@code part} names these bytes in messages, such as "section CODE". */
    public ByteReader(byte[] bytes, String part) {
        this.bytes = bytes;
        this.part = part;
    }

    public boolean atEnd() {
        return position == bytes.length;
    }

    public int u8() throws FormatException {
        need(1);
        return bytes[position++] & 0xFF;
    }

    public int u16() throws FormatException {
        return u8() | u8() << 8;
    }

    public int u32() throws FormatException {
        return u16() | u16() << 16;
    }

    public byte[] raw(int length) throws FormatException {
        need(length);
        position += length;
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    public byte[] blob() throws FormatException {
        return raw(u32());
    }

    public String text() throws FormatException {
        return new String(blob(), UTF_8);
    }

    public <T> List<T> list(Item<T> item) throws FormatException {
        int count = u32();
        need(count);
        List<T> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(item.read());
        }
        return items;
    }

    /** Looks up an index that was just read, and fails if it is out of range. */
    public <T> T entry(List<T> table, int index, String what) throws FormatException {
        require(index >= 0 && index < table.size(), "an unknown " + what);
        return table.get(index);
    }

    /** Fails with "... has " and the flaw, unless the condition holds. */
    public void require(boolean condition, String flaw) throws FormatException {
        if (!condition) {
            throw new FormatException("it is damaged: " + part + " has " + flaw + " before byte " + position);
        }
    }

    private void need(int length) throws FormatException {
        if (length < 0 || length > bytes.length - position) {
            throw new FormatException("it is damaged: " + part + " is cut short at byte " + position);
        }
    }
}
