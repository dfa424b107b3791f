package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.vm.replay.InputRecording;

/**
 * What a playtest is asked to do.
 *
 * @param frames the search ends after this many frames, over all threads
 * @param time the search also ends after this long
 * @param dip fixes the switches, which the search otherwise varies
 * @param goal a condition on memory; the search ends after the first frame at whose end it holds
 * @param from every run begins with this input
 * @param memoryCap the most bytes that the archive of states and inputs takes
 * @param randomPlay plays at random from power-on, with no archive, as a baseline for benchmarks
 */
public record PlaytestOptions(
        long frames,
        Optional<Duration> time,
        long seed,
        int threads,
        OptionalInt dip,
        Optional<String> goal,
        Optional<InputRecording> from,
        long memoryCap,
        boolean randomPlay) {
    public static final long DEFAULT_MEMORY_CAP = 256L << 20;

    /** Seed 1, on every core, until stopped. */
    public static PlaytestOptions defaults() {
        int cores = Runtime.getRuntime().availableProcessors();
        return new PlaytestOptions(
                Long.MAX_VALUE,
                Optional.empty(),
                1,
                cores,
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty(),
                DEFAULT_MEMORY_CAP,
                false);
    }

    public PlaytestOptions withFrames(long value) {
        return new PlaytestOptions(value, time, seed, threads, dip, goal, from, memoryCap, randomPlay);
    }

    public PlaytestOptions withTime(Duration value) {
        return new PlaytestOptions(frames, Optional.of(value), seed, threads, dip, goal, from, memoryCap, randomPlay);
    }

    public PlaytestOptions withSeed(long value) {
        return new PlaytestOptions(frames, time, value, threads, dip, goal, from, memoryCap, randomPlay);
    }

    public PlaytestOptions withThreads(int value) {
        return new PlaytestOptions(frames, time, seed, value, dip, goal, from, memoryCap, randomPlay);
    }

    public PlaytestOptions withDip(int value) {
        return new PlaytestOptions(
                frames, time, seed, threads, OptionalInt.of(value), goal, from, memoryCap, randomPlay);
    }

    public PlaytestOptions withGoal(String value) {
        return new PlaytestOptions(frames, time, seed, threads, dip, Optional.of(value), from, memoryCap, randomPlay);
    }

    public PlaytestOptions withFrom(InputRecording value) {
        return new PlaytestOptions(frames, time, seed, threads, dip, goal, Optional.of(value), memoryCap, randomPlay);
    }

    public PlaytestOptions withMemoryCap(long value) {
        return new PlaytestOptions(frames, time, seed, threads, dip, goal, from, value, randomPlay);
    }

    public PlaytestOptions withRandomPlay(boolean value) {
        return new PlaytestOptions(frames, time, seed, threads, dip, goal, from, memoryCap, value);
    }
}
