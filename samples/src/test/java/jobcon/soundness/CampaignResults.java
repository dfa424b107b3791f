package jobcon.soundness;

import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import jobcon.spec.machine.MemoryMap;

/** Counts what became of a campaign's programs. Several threads may add to it. */
final class CampaignResults {
    private static final int FAILURES_KEPT_PER_ROW = 5;

    /** The programs that break one rule, or none. */
    private static final class Row {
        int programs;
        int accepted;
        int unsound;
    }

    private final Map<String, Row> rows = new TreeMap<>();
    private final Row total = new Row();
    private final SortedMap<Long, String> failures = new TreeMap<>();
    private int careful;
    private int falseAlarms;
    private int fullStacks;

    synchronized void refused(long seed, RandomProgram program, String diagnostics) {
        count(program);
        if (program.careful() && ++falseAlarms <= 4 * FAILURES_KEPT_PER_ROW) {
            keep(seed, program, "breaks no rule, but got a diagnostic:\n" + diagnostics);
        }
    }

    synchronized void accepted(long seed, RandomProgram program, Observation seen) {
        Row row = count(program);
        row.accepted++;
        total.accepted++;
        fullStacks += seen.deepest() == MemoryMap.JOB_STACK_SIZE ? 1 : 0;
        if (!seen.breaches().isEmpty()) {
            total.unsound++;
            if (++row.unsound <= FAILURES_KEPT_PER_ROW) {
                keep(
                        seed,
                        program,
                        "(" + rowName(program) + ") got no diagnostic, but its run showed " + seen.breaches());
            }
        }
    }

    /** The first few of each kind by their seeds: each a source, with what went wrong in comments at its end. */
    synchronized SortedMap<Long, String> failures() {
        return new TreeMap<>(failures);
    }

    synchronized double shareAccepted() {
        return (double) total.accepted / total.programs;
    }

    /** The accepted programs in which a job was seen to hold exactly 16 bytes. */
    synchronized int fullStacks() {
        return fullStacks;
    }

    /** Two tables in Markdown. */
    @Override
    public synchronized String toString() {
        StringBuilder text =
                new StringBuilder("| mistake | programs | accepted | unsound |\n| --- | --- | --- | --- |\n");
        rows.forEach((name, row) -> text.append(String.format(
                Locale.ROOT, "| %s | %,d | %,d | %,d |\n", name, row.programs, row.accepted, row.unsound)));
        return text
                + String.format(
                        Locale.ROOT,
                        """

                        | of %,d programs | how many |
                        | --- | --- |
                        | accepted | %,d |
                        | accepted, and seen to hold exactly 16 bytes of a job's stack | %,d |
                        | unsound: accepted, but the run showed a breach | %,d |
                        | written to break no rule | %,d |
                        | false alarms: those of them that got a diagnostic | %,d |
                        """,
                        total.programs,
                        total.accepted,
                        fullStacks,
                        total.unsound,
                        careful,
                        falseAlarms);
    }

    private Row count(RandomProgram program) {
        Row row = rows.computeIfAbsent(rowName(program), name -> new Row());
        row.programs++;
        total.programs++;
        careful += program.careful() ? 1 : 0;
        return row;
    }

    private static String rowName(RandomProgram program) {
        return program.mistake().map(Mistake::text).orElse(program.scrambled() ? "scrambled" : "none");
    }

    private void keep(long seed, RandomProgram program, String problem) {
        failures.put(
                seed, program.source() + ("Seed " + seed + " " + problem.strip()).replaceAll("(?m)^", "; ") + "\n");
    }
}
