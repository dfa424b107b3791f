package jobcon.bench;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import jobcon.spec.machine.Timing;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks, and prints the table of the manual's page on performance. */
public final class Ratios {
    static final double FRAME_MICROS = 1e6 / Timing.FRAMES_PER_SECOND;
    private static final int ALLOCATION_FRAMES = 10_000;

    /** Seconds. HotSpot takes this long to compile the assembler, which is far more code than the interpreter. */
    private static final int BUILD_WARM_UP = 12;

    private Ratios() {}

    public static void main(String[] arguments) throws RunnerException {
        double peer = micros(Sim65Benchmark.class, "sieve");
        double sieve = micros(MachineBenchmark.class, "sieve");
        double busy = micros(MachineBenchmark.class, "busyFrame");
        double picture = micros(MachineBenchmark.class, "picture");
        double build = micros(BuildBenchmark.class, "build");
        double proofs = micros(BuildBenchmark.class, "prove");
        double peerBuild = micros(RebuildBenchmark.class, "cl65");
        double rebuild = micros(RebuildBenchmark.class, "rebuild");
        long allocated = Workloads.bytesAllocated(Workloads.machine("busy.asm"), ALLOCATION_FRAMES);

        row("work | measured | which is");
        row("--- | --- | ---");
        row("a sieve on sim65 | %,.0f microseconds | the yardstick", peer);
        row("a sieve on Jobcon | %,.0f microseconds | %.1f times as fast", sieve, peer / sieve);
        row("a busy frame | %,.0f microseconds | %.0f times real time", busy, FRAME_MICROS / busy);
        row("a full picture | %,.0f microseconds | 1/%.0f of a frame", picture, FRAME_MICROS / picture);
        row(
                "%,d busy frames | %,d bytes allocated | %d a frame",
                ALLOCATION_FRAMES, allocated, allocated / ALLOCATION_FRAMES);
        row("building a full ROM | %,.0f microseconds | with its proofs", build);
        row("its proofs alone | %,.0f microseconds | %.2f of the rest of the build", proofs, proofs / (build - proofs));
        row("10,000 lines on cl65 | %,.0f microseconds | the yardstick", peerBuild);
        row("10,000 lines after an edit | %,.0f microseconds | %.1f times as long", rebuild, rebuild / peerBuild);
    }

    /** The median, which a moment's disturbance does not move. */
    private static double micros(Class<?> type, String method) throws RunnerException {
        System.err.println("bench: " + type.getSimpleName() + "." + method);
        return new Runner(new OptionsBuilder()
                        .include(Pattern.quote(type.getName() + "." + method) + "$")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .warmupIterations(
                                type == BuildBenchmark.class || type == RebuildBenchmark.class ? BUILD_WARM_UP : 3)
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

    static void row(String format, Object... values) {
        System.out.println("| " + String.format(Locale.ROOT, format, values) + " |");
    }
}
