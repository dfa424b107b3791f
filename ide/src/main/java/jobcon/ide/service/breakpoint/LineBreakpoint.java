package jobcon.ide.service.breakpoint;

import java.nio.file.Path;
import jobcon.ide.service.text.TextRange;
import jobcon.vm.debug.model.HitCondition;

/**
 * A breakpoint on a line of source.
 *
 * @param id stays the same as it moves or is edited
 * @param line in the buffer's current text
 * @param condition an expression that must hold; empty for none
 * @param hits the hits that stop the game
 * @param job the only job to stop for; empty for any
 * @param message what to log instead of stopping; empty to stop
 */
public record LineBreakpoint(
        int id, Path file, int line, boolean enabled, String condition, HitCondition hits, String job, String message) {
    public LineBreakpoint(
            int id, Path file, int line, boolean enabled, String condition, int hitCount, String job, String message) {
        this(id, file, line, enabled, condition, HitCondition.from(hitCount), job, message);
    }

    public LineBreakpoint(int id, Path file, int line, boolean enabled, String condition, int hitCount, String job) {
        this(id, file, line, enabled, condition, hitCount, job, "");
    }

    /** The hit to stop from; 0 for every one. */
    public int hitCount() {
        return hits.first();
    }

    public TextRange place() {
        return TextRange.of(file, line);
    }

    /** Whether it is unconditional. */
    public boolean isPlain() {
        return condition.isEmpty() && hits.equals(HitCondition.from(0)) && job.isEmpty();
    }

    public LineBreakpoint withEnabled(boolean on) {
        return new LineBreakpoint(id, file, line, on, condition, hits, job, message);
    }

    public LineBreakpoint withRules(String newCondition, int newHitCount, String newJob) {
        return new LineBreakpoint(id, file, line, enabled, newCondition, newHitCount, newJob, message);
    }

    public LineBreakpoint withMessage(String newMessage) {
        return new LineBreakpoint(id, file, line, enabled, condition, hits, job, newMessage);
    }

    LineBreakpoint withFile(Path newFile) {
        return new LineBreakpoint(id, newFile, line, enabled, condition, hits, job, message);
    }

    LineBreakpoint withLine(int newLine) {
        return new LineBreakpoint(id, file, newLine, enabled, condition, hits, job, message);
    }
}
