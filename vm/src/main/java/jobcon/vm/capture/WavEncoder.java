package jobcon.vm.capture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jobcon.spec.cart.ByteWriter;
import jobcon.spec.file.AtomicFile;
import jobcon.spec.machine.SoundSpec;

/** Encodes the mixer's samples unchanged as a WAV file: 16-bit mono. */
final class WavEncoder implements CaptureEncoder {
    private static final int FRAME_BYTES = SoundSpec.SAMPLES_PER_FRAME * Short.BYTES;
    private static final int HEADER_AFTER_LENGTH = 36;
    private static final int FORMAT_BYTES = 16;
    private static final int PCM = 1;

    /** The format counts bytes in 32 bits, which allows 12 hours. Later frames are left out. */
    static final int MOST_FRAMES = (int) ((0xFFFFFFFFL - HEADER_AFTER_LENGTH) / FRAME_BYTES);

    private final AtomicFile file;
    private final ByteBuffer bytes = ByteBuffer.allocate(FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private int frames;

    WavEncoder(AtomicFile file) {
        this.file = file;
    }

    @Override
    public void add(int[] pixels, short[] samples) throws IOException {
        if (frames == 0) {
            // A pipe's header cannot be rewritten afterwards, so declare the maximum length.
            file.stream().write(header(MOST_FRAMES));
        }
        if (frames < MOST_FRAMES) {
            bytes.asShortBuffer().put(samples);
            file.stream().write(bytes.array());
            frames++;
        }
    }

    @Override
    public void finish() throws IOException {
        file.rewriteStart(header(frames));
    }

    private static byte[] header(int frames) {
        long length = (long) frames * FRAME_BYTES;
        return new ByteWriter()
                .raw("RIFF".getBytes(US_ASCII))
                .u32((int) (HEADER_AFTER_LENGTH + length))
                .raw("WAVEfmt ".getBytes(US_ASCII))
                .u32(FORMAT_BYTES)
                .u16(PCM)
                .u16(1)
                .u32(SoundSpec.SAMPLE_RATE)
                .u32(SoundSpec.SAMPLE_RATE * Short.BYTES)
                .u16(Short.BYTES)
                .u16(Short.SIZE)
                .raw("data".getBytes(US_ASCII))
                .u32((int) length)
                .toArray();
    }
}
