package jobcon.bench;

import java.util.Arrays;
import java.util.function.DoubleSupplier;

/** The ways of timing. Times are in microseconds, and are medians, which a moment's disturbance does not move. */
final class Measure {
    private Measure() {}

    /** The usual number of rounds, unless {@code BENCH_ROUNDS} sets another. */
    static int rounds(int usual) {
        String chosen = System.getenv("BENCH_ROUNDS");
        return chosen == null ? usual : Integer.parseInt(chosen);
    }

    /** The median of each timing. They take turns, so that a slow spell of the computer falls on all. */
    static double[] inTurn(int usualRounds, DoubleSupplier... timings) {
        return afterWarmUp(0, usualRounds, timings);
    }

    /** Like {@link #inTurn}, after some rounds that do not count. */
    static double[] afterWarmUp(int warmUpRounds, int usualRounds, DoubleSupplier... timings) {
        int rounds = rounds(usualRounds);
        double[][] times = new double[timings.length][rounds];
        for (int round = -warmUpRounds; round < rounds; round++) {
            for (int i = 0; i < timings.length; i++) {
                times[i][Math.max(round, 0)] = timings[i].getAsDouble();
            }
        }
        return Arrays.stream(times).mapToDouble(Measure::median).toArray();
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static double once(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e3;
    }
}
