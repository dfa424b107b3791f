package jobcon.ide.debugger.panels;

import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import jobcon.ide.kit.Icons;
import jobcon.ide.workspace.Breakpoint;

/** The conditions under which a breakpoint stops. An empty condition or job, or a hit count of 0, always matches. */
record StopRules(boolean enabled, String condition, int hitCount, String job) {
    static final StopRules NONE = new StopRules(true, "", 0, "");

    static StopRules of(Breakpoint point) {
        return new StopRules(point.enabled(), point.condition(), point.hitCount(), point.job());
    }

    Icon icon() {
        return !enabled ? Icons.BREAKPOINT_OFF : equals(NONE) ? Icons.BREAKPOINT : Icons.BREAKPOINT_IF;
    }

    String text() {
        List<String> parts = new ArrayList<>();
        if (!job.isEmpty()) {
            parts.add((Character.isDigit(job.charAt(0)) ? "in slot " : "in job ") + job);
        }
        if (!condition.isEmpty()) {
            parts.add("if " + condition);
        }
        if (hitCount > 1) {
            parts.add("from hit " + Wording.number(hitCount) + " on");
        }
        return parts.isEmpty() ? "every time" : String.join(", ", parts);
    }
}
