package jobcon.spec.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Converts UTF-8 output to another encoding. A character that the encoding lacks becomes a question mark. */
final class TranscodingStream extends FilterOutputStream {
    private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final Charset charset;

    /** The first bytes of a character whose rest has not been written yet. */
    private ByteBuffer pending = ByteBuffer.allocate(0);

    TranscodingStream(OutputStream out, Charset charset) {
        super(out);
        this.charset = charset;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int length) throws IOException {
        pending = ByteBuffer.allocate(pending.remaining() + length)
                .put(pending)
                .put(bytes, from, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(pending.remaining());
        decoder.decode(pending, text, false);
        out.write(text.flip().toString().getBytes(charset));
    }
}
