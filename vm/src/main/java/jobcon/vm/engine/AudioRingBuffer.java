package jobcon.vm.engine;

/**
 * A ring buffer of audio samples that compensates for drift between the machine's clock and the sound device's. It
 * resamples slightly faster above its target level and slightly slower below, so it neither lags nor underruns. Not
 * thread-safe.
 */
public final class AudioRingBuffer {
    static final int CAPACITY = 4096;
    /** The target fill level: 30 ms. */
    static final int TARGET = 1440;

    /** The largest change of speed. 1% is a sixth of a semitone. */
    private static final double MAX_CORRECTION = 0.01;
    /** The distance from the target level at which the correction reaches its maximum. */
    private static final double FULL_CORRECTION_SAMPLES = 600;
    /** The fill level is averaged over half a second, which hides the jitter of single frames. */
    private static final double SMOOTHING_SAMPLES = 24_000;
    /** The decay per sample at an underrun. A jump to zero would click. */
    private static final double FADE = 0.98;

    private final short[] samples = new short[CAPACITY];
    private int head;
    private int size;
    private boolean flowing;
    private double averageSize;
    private double betweenSamples;
    private double last;

    /** Never blocks: on overflow, the oldest samples are dropped. */
    public void put(short[] frame) {
        if (size + frame.length > CAPACITY) {
            drop(size + frame.length - TARGET);
        }
        for (short sample : frame) {
            samples[(head + size++) % CAPACITY] = sample;
        }
    }

    public int size() {
        return size;
    }

    /** False until the target level is reached, at the start and after each underrun. */
    public boolean flowing() {
        return flowing;
    }

    public boolean canFill(short[] chunk) {
        return size >= (flowing ? chunk.length * (1 + MAX_CORRECTION) + 2 : TARGET);
    }

    /** Fills the chunk with sound and returns true, or with silence and returns false. */
    public boolean fill(short[] chunk) {
        if (!canFill(chunk)) {
            flowing = false;
            for (int i = 0; i < chunk.length; i++) {
                last = Math.abs(last) < 1 ? 0 : last * FADE;
                chunk[i] = (short) last;
            }
            return false;
        }
        if (!flowing) {
            flowing = true;
            averageSize = TARGET;
        }
        averageSize += (size - averageSize) * chunk.length / SMOOTHING_SAMPLES;
        double excess = (averageSize - TARGET) / FULL_CORRECTION_SAMPLES;
        resample(chunk, 1 + MAX_CORRECTION * Math.max(-1, Math.min(1, excess)));
        return true;
    }

    private void resample(short[] chunk, double speed) {
        for (int i = 0; i < chunk.length; i++) {
            double position = betweenSamples + i * speed;
            int whole = (int) position;
            int before = samples[(head + whole) % CAPACITY];
            int after = samples[(head + whole + 1) % CAPACITY];
            chunk[i] = (short) (before + (after - before) * (position - whole));
        }
        double end = betweenSamples + chunk.length * speed;
        drop((int) end);
        betweenSamples = end - (int) end;
        last = chunk[chunk.length - 1];
    }

    private void drop(int count) {
        head = (head + count) % CAPACITY;
        size -= count;
    }
}
