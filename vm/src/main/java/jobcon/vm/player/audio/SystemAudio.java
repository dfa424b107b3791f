package jobcon.vm.player.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import jobcon.spec.machine.Sound;
import org.jspecify.annotations.Nullable;

/** The computer's default sound device. */
public final class SystemAudio implements AudioSink {
    private static final AudioFormat FORMAT = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);

    private final ByteBuffer bytes =
            ByteBuffer.allocate(BUFFER_SAMPLES * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private @Nullable SourceDataLine line;

    @Override
    public void open() throws IOException {
        try {
            SourceDataLine device = AudioSystem.getSourceDataLine(FORMAT);
            device.open(FORMAT, bytes.capacity());
            device.start();
            line = device;
        } catch (IllegalArgumentException noDevice) {
            throw new IOException("there is no sound device", noDevice);
        } catch (LineUnavailableException | SecurityException refused) {
            throw new IOException("the sound device cannot be opened", refused);
        }
    }

    @Override
    public void write(short[] samples) throws IOException {
        bytes.clear();
        for (short sample : samples) {
            bytes.putShort(sample);
        }
        // A line tells of an unplugged device only by taking fewer bytes.
        if (line == null || line.write(bytes.array(), 0, bytes.position()) < bytes.position()) {
            throw new IOException("the sound device has gone");
        }
    }

    @Override
    public void close() {
        if (line != null) {
            line.close();
            line = null;
        }
    }
}
