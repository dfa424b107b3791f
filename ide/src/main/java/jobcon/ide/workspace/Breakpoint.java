package jobcon.ide.workspace;

import java.nio.file.Path;

/**
 * A breakpoint on a line of source.
 *
 * @param id stays the same as it moves or is edited
 * @param line in the buffer's current text
 * @param condition an expression that must hold; empty for none
 * @param hitCount the hit to stop from; 0 for every one
 * @param job the only job to stop for; empty for any
 */
public record Breakpoint(int id, Path file, int line, boolean enabled, String condition, int hitCount, String job) {
    public Place place() {
        return Place.of(file, line);
    }

    /** Whether it is unconditional. */
    public boolean isPlain() {
        return condition.isEmpty() && hitCount == 0 && job.isEmpty();
    }

    public Breakpoint withEnabled(boolean on) {
        return new Breakpoint(id, file, line, on, condition, hitCount, job);
    }

    public Breakpoint withRules(String newCondition, int newHitCount, String newJob) {
        return new Breakpoint(id, file, line, enabled, newCondition, newHitCount, newJob);
    }

    Breakpoint withFile(Path newFile) {
        return new Breakpoint(id, newFile, line, enabled, condition, hitCount, job);
    }

    Breakpoint withLine(int newLine) {
        return new Breakpoint(id, file, newLine, enabled, condition, hitCount, job);
    }
}
