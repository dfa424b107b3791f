package jobcon.bench;

import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/** This source and release 0.1, and the rows that compare Jobcon with a yardstick. */
record Comparison(Release current, Release old) {
    static void startTable(String title) {
        Table.start(title, "work", "Jobcon", "yardstick", "which is", "target");
    }

    /** The times of this source and of release 0.1, in that order. */
    double[] inTurn(int warmUpRounds, int rounds, Function<Release, DoubleSupplier> timing) {
        return Measure.afterWarmUp(warmUpRounds, rounds, timing.apply(current), timing.apply(old));
    }

    double[] wholeProcesses(int rounds, Function<Release, Tool> command) {
        return inTurn(0, rounds, release -> command.apply(release)::micros);
    }

    /** The times that the releases' drivers report, after they have done the work {@code warmUpRounds} times. */
    double[] warm(int warmUpRounds, int rounds, Function<Release, Tool> driver) {
        try (WarmDriver ours = new WarmDriver(driver.apply(current));
                WarmDriver theirs = new WarmDriver(driver.apply(old))) {
            return Measure.afterWarmUp(warmUpRounds - 1, rounds, ours, theirs);
        }
    }

    /** A row whose target is a least speed. The times are Jobcon's, then the yardstick's. */
    static void asFast(String work, double[] times, String yardstick, String target) {
        row(work, times, yardstick, times[1] / times[0], "fast", target);
    }

    /** A row whose target is a longest time. */
    static void asLong(String work, double[] times, String yardstick, String target) {
        row(work, times, yardstick, times[0] / times[1], "long", target);
    }

    private static void row(String work, double[] times, String yardstick, double ratio, String sense, String target) {
        Table.row(
                "%s | %s | %s: %s | %.2f times as %s | %s",
                work, duration(times[0]), yardstick, duration(times[1]), ratio, sense, target);
    }

    static String duration(double micros) {
        if (micros < 1e3) {
            return String.format(Locale.ROOT, "%.0f microseconds", micros);
        }
        return micros < 1e6
                ? String.format(Locale.ROOT, "%.0f ms", micros / 1e3)
                : String.format(Locale.ROOT, "%.2f s", micros / 1e6);
    }
}
