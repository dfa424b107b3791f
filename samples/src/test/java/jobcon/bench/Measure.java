package jobcon.bench;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The ways of timing and weighing. Times are in microseconds, and medians, which a moment's disturbance does not move. */
final class Measure {
    static final int MACHINE_WARM_UP = 3;

    /** Seconds. HotSpot takes this long to compile the assembler, which is far more code than the interpreter. */
    static final int BUILD_WARM_UP = 25;

    private Measure() {}

    /** A JMH benchmark, in a JVM of its own. */
    static double warm(Class<?> type, String method, int warmUpSeconds) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(type.getName() + "." + method) + "$")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .warmupIterations(warmUpSeconds)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(7)
                        .measurementTime(TimeValue.seconds(1))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    /** The time of each piece of work. They take turns, so that a slow spell of the computer falls on all. */
    static double[] inTurn(int rounds, List<? extends Runnable> works) {
        double[][] times = new double[works.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < works.size(); i++) {
                times[i][round] = once(works.get(i));
            }
        }
        return Arrays.stream(times).mapToDouble(Measure::median).toArray();
    }

    static double median(int rounds, Runnable work) {
        return inTurn(rounds, List.of(work))[0];
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static double once(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e3;
    }

    static long heapInUse() {
        // The serial collector leaves some dead objects in place, except at every fourth full collection.
        for (int i = 0; i < 4; i++) {
            System.gc();
        }
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
