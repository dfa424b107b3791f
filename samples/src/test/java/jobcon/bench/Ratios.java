package jobcon.bench;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import jobcon.spec.machine.Timing;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, and prints the table of the manual's page on performance. */
public final class Ratios {
    private static final double FRAME_MICROS = 1e6 / Timing.FRAMES_PER_SECOND;

    private Ratios() {}

    public static void main(String[] arguments) throws RunnerException {
        double peer = micros(run(Sim65Benchmark.class, "sieve"));
        double sieve = micros(run(MachineBenchmark.class, "sieve"));
        RunResult busy = run(MachineBenchmark.class, "busyFrame");
        double picture = micros(run(MachineBenchmark.class, "picture"));
        double allocated = busy.getSecondaryResults().get("gc.alloc.rate.norm").getScore();

        row("work | measured | which is");
        row("--- | --- | ---");
        row("a sieve on sim65 | %,.0f us | the yardstick", peer);
        row("a sieve on Jobcon | %,.0f us | %.1f times as fast", sieve, peer / sieve);
        row("a frame full of jobs | %,.0f us | %.0f times real time", micros(busy), FRAME_MICROS / micros(busy));
        row("a full picture | %,.0f us | 1/%.0f of a frame", picture, FRAME_MICROS / picture);
        row("allocation in a frame full of jobs | %.2f bytes | %s", allocated, allocated < 1 ? "nothing" : "too much");
    }

    private static RunResult run(Class<?> type, String method) throws RunnerException {
        System.err.println("bench: " + type.getSimpleName() + "." + method);
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(type.getName() + "." + method) + "$")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(7)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }

    /** The median, which a moment's disturbance does not move. */
    private static double micros(RunResult result) {
        return result.getPrimaryResult().getStatistics().getPercentile(50);
    }

    private static void row(String format, Object... values) {
        System.out.println("| " + String.format(Locale.ROOT, format, values) + " |");
    }
}
