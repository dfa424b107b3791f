package jobcon.spec.debuginfo;

import java.util.Locale;
import java.util.OptionalInt;

/**
 * One operand of {@code .progress} or {@code .position}.
 *
 * @param jobKind the kind of job whose work area or sprite the value reads, if it reads one
 * @param text the operand as written
 */
public record PlaytestHint(Role role, OptionalInt jobKind, DebugExpression value, String text) {
    /** The ordinal is stored in cartridges. */
    public enum Role {
        PROGRESS,
        POSITION;

        public String directive() {
            return "." + name().toLowerCase(Locale.ROOT);
        }
    }
}
