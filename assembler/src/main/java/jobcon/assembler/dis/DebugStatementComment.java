package jobcon.assembler.dis;

import java.util.Optional;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.PlaytestHint;

/** The comments that show the source of a {@code log}, {@code check} or playtest hint. */
final class DebugStatementComment {
    private DebugStatementComment() {}

    static Optional<String> at(int address, DebugInfo debug) {
        return debug.statementAt(address)
                .flatMap(statement -> debug.spanAt(address))
                .map(span -> oneLine(span.origins().get(0).text()));
    }

    static String of(PlaytestHint hint, DebugInfo debug) {
        String job = hint.jobKind().isPresent()
                ? " (" + debug.kindName(hint.jobKind().getAsInt()) + ")"
                : "";
        return oneLine(hint.role().directive() + " " + hint.text() + job);
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("[\\p{Cc}\\p{Z}]+", " ");
    }
}
