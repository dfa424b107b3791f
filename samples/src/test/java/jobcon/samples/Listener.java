package jobcon.samples;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Measures the mixed samples of a run, frame by frame, from the first frame of its sound. */
final class Listener {
    private static final int RATE = 48_000;
    /** The peak of one voice at volume 1. */
    private static final int VOLUME_STEP = 15 * 18;

    private final List<short[]> frames = new ArrayList<>();

    Listener(Play play, int count) {
        for (int frame = 0; frame < count; frame++) {
            frames.add(play.frames(1).samples().clone());
        }
    }

    short[] samples(int frame) {
        return frames.get(frame);
    }

    /** The sum of the volumes of the voices that sound in a frame. */
    int volume(int frame) {
        short[] samples = frames.get(frame);
        return IntStream.range(0, samples.length)
                        .map(i -> Math.abs(samples[i]))
                        .max()
                        .orElse(0)
                / VOLUME_STEP;
    }

    List<Integer> volumes() {
        return IntStream.range(0, frames.size()).map(this::volume).boxed().toList();
    }

    /** The frames in which sound follows silence. */
    List<Integer> onsets() {
        return IntStream.range(0, frames.size())
                .filter(frame -> volume(frame) > 0 && (frame == 0 || volume(frame - 1) == 0))
                .boxed()
                .toList();
    }

    /** The frequency over some frames, from the times at which the samples rise through zero. */
    double hertz(int from, int to) {
        List<Integer> rises = new ArrayList<>();
        int time = 0;
        int last = 0;
        for (short[] samples : frames.subList(from, to)) {
            for (short sample : samples) {
                if (last < 0 && sample > 0) {
                    rises.add(time);
                }
                last = sample;
                time++;
            }
        }
        return (rises.size() - 1.0) * RATE / (rises.get(rises.size() - 1) - rises.get(0));
    }
}
