package jobcon.vm.web;

import jobcon.spec.machine.SoundSpec;
import jobcon.vm.engine.AudioRingBuffer;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int16Array;

/** Splits the frames' audio into chunks, scheduled back to back on the audio device's clock, which is in seconds. */
public final class SoundQueue {
    /** 5 ms. */
    static final int CHUNK_SAMPLES = 240;

    /** Chunks are scheduled this far ahead, since the page runs only once a refresh: on some phones, 30 times a second. */
    private static final double LEAD_SAMPLES = 0.055 * SoundSpec.SAMPLE_RATE;

    /** The queue waits for a late frame while the device still has this much audio to play. */
    private static final double PATIENCE_SAMPLES = 0.044 * SoundSpec.SAMPLE_RATE;

    private final AudioRingBuffer ring = new AudioRingBuffer();
    private final short[] chunk = new short[CHUNK_SAMPLES];

    /** The end of the scheduled audio: a whole number of samples, so that chunks join without a click. */
    private double end;

    @JSExport
    public SoundQueue() {}

    @JSExport
    public void addFrameOf(WebMachine machine) {
        add(machine.mix());
    }

    void add(short[] frame) {
        ring.put(frame);
    }

    /** Fills {@link #chunk()} and returns its start time, or returns -1 if enough audio is already scheduled. */
    @JSExport
    public double next(double now) {
        double played = now * SoundSpec.SAMPLE_RATE;
        if (end >= played + (ring.canFill(chunk) ? LEAD_SAMPLES : PATIENCE_SAMPLES)) {
            return -1;
        }
        double start = end > played ? end : Math.ceil(played + LEAD_SAMPLES);
        ring.fill(chunk);
        end = start + CHUNK_SAMPLES;
        return start / SoundSpec.SAMPLE_RATE;
    }

    @JSExport
    public Int16Array chunk() {
        return Int16Array.fromJavaArray(chunk);
    }

    boolean flowing() {
        return ring.flowing();
    }

    /** The seconds of sound that have been mixed and not yet played. */
    double waiting(double now) {
        return (end + ring.size()) / SoundSpec.SAMPLE_RATE - now;
    }
}
