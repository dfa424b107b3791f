package jobcon.spec.cart;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes the little-endian numbers, strings and lists of the binary formats. */
public final class ByteWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    public ByteWriter u8(int value) {
        out.write(value);
        return this;
    }

    public ByteWriter u16(int value) {
        return u8(value).u8(value >> 8);
    }

    public ByteWriter u32(int value) {
        return u16(value).u16(value >> 16);
    }

    public ByteWriter raw(byte[] bytes) {
        out.write(bytes, 0, bytes.length); // TeaVM has no writeBytes.
        return this;
    }

    /** Writes a length, then the bytes. */
    public ByteWriter blob(byte[] bytes) {
        return u32(bytes.length).raw(bytes);
    }

    public ByteWriter text(String text) {
        return blob(text.getBytes(UTF_8));
    }

    /** Writes a count, then the items. */
    public <T> ByteWriter list(Collection<T> items, Consumer<T> writeItem) {
        u32(items.size());
        items.forEach(writeItem);
        return this;
    }

    public byte[] toArray() {
        return out.toByteArray();
    }
}
