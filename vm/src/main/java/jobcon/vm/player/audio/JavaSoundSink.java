package jobcon.vm.player.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import jobcon.spec.machine.SoundSpec;
import org.jspecify.annotations.Nullable;

/** The computer's default sound device. */
public final class JavaSoundSink implements AudioSink {
    private static final AudioFormat FORMAT = new AudioFormat(SoundSpec.SAMPLE_RATE, Short.SIZE, 1, true, false);

    private volatile @Nullable SourceDataLine line;

    @Override
    public void open() throws IOException {
        try {
            SourceDataLine device = AudioSystem.getSourceDataLine(FORMAT);
            device.open(FORMAT, BUFFER_SAMPLES * Short.BYTES);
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
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(samples);
        SourceDataLine device = line;
        // A short write is the only sign that the device was unplugged.
        if (device == null || device.write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
            throw new IOException("the sound device has gone");
        }
    }

    @Override
    public void close() {
        SourceDataLine device = line;
        line = null;
        if (device != null) {
            device.close();
        }
    }
}
