package jobcon.bench;

import java.util.Locale;
import jobcon.spec.machine.MachineTiming;

/** Prints the tables of the manual's page on performance. */
final class Table {
    static final double FRAME_MICROS = 1e6 / MachineTiming.FRAMES_PER_SECOND;

    private Table() {}

    static void start(String title, String... columns) {
        System.out.printf("%n## %s%n%n", title);
        row(String.join(" | ", columns));
        row("--- | ".repeat(columns.length - 1) + "---");
    }

    static void row(String format, Object... values) {
        System.out.println("| " + String.format(Locale.ROOT, format, values) + " |");
    }
}
