package jobcon.ide.service.breakpoint;

import java.nio.file.Path;
import jobcon.ide.service.text.TextRange;

/**
 * A breakpoint on a line of source.
 *
 * @param id stays the same as it moves or is edited
 * @param line in the buffer's current text
 * @param condition an expression that must hold; empty for none
 * @param hitCount the hit to stop from; 0 for every one
 * @param job the only job to stop for; empty for any
 */
public record LineBreakpoint(int id, Path file, int line, boolean enabled, String condition, int hitCount, String job) {
    public TextRange place() {
        return TextRange.of(file, line);
    }

    /** Whether it is unconditional. */
    public boolean isPlain() {
        return condition.isEmpty() && hitCount == 0 && job.isEmpty();
    }

    public LineBreakpoint withEnabled(boolean on) {
        return new LineBreakpoint(id, file, line, on, condition, hitCount, job);
    }

    public LineBreakpoint withRules(String newCondition, int newHitCount, String newJob) {
        return new LineBreakpoint(id, file, line, enabled, newCondition, newHitCount, newJob);
    }

    LineBreakpoint withFile(Path newFile) {
        return new LineBreakpoint(id, newFile, line, enabled, condition, hitCount, job);
    }

    LineBreakpoint withLine(int newLine) {
        return new LineBreakpoint(id, file, newLine, enabled, condition, hitCount, job);
    }
}
