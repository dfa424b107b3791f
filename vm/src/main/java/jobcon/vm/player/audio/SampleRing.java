package jobcon.vm.player.audio;

/**
 * A bounded queue of samples between two clocks that never quite agree. It is read a little faster when it is fuller
 * than it should be and a little slower when emptier, so it neither lags nor runs dry. Not thread-safe.
 */
public final class SampleRing {
    static final int CAPACITY = 4096;
    /** The level that it is kept near: 30 ms. */
    static final int TARGET = 1440;

    /** One part in a hundred is a sixth of a semitone. */
    private static final double MAX_CORRECTION = 0.01;
    /** How far the level is from its target when the correction is greatest. */
    private static final double FULL_CORRECTION_SAMPLES = 600;
    /** Half a second, which hides the coming and going of single frames. */
    private static final double SMOOTHING_SAMPLES = 24_000;
    /** A gap starts with a slide to zero, where a jump would click. */
    private static final double FADE = 0.98;

    private final short[] samples = new short[CAPACITY];
    private int head;
    private int size;
    private boolean flowing;
    private double averageSize;
    private double betweenSamples;
    private double last;

    /** Never waits: when there is no room, the oldest samples go. */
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

    /** False until the target level is reached, at the start and after each gap. */
    public boolean flowing() {
        return flowing;
    }

    public boolean canFill(short[] chunk) {
        return size >= (flowing ? chunk.length * (1 + MAX_CORRECTION) + 2 : TARGET);
    }

    /** Fills the chunk with sound, or else with silence, and says whether it was sound. */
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
