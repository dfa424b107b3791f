package jobcon.ide.service.playtest;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingKind;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.core.SourcePaths;

/**
 * The comment that starts a finding's input file, such as {@code ; finding: bounds main.asm:60}.
 *
 * @param place as {@code FILE:LINE}; empty if the finding has no source line
 */
public record FindingHeader(FindingKind kind, String place) {
    private static final Pattern COMMENT = Pattern.compile(";\\h*finding:\\h*(\\w+)(.*)");

    static FindingHeader of(Finding finding) {
        return new FindingHeader(finding.kind(), placeOf(finding.line()));
    }

    /** Empty for any other input file. */
    static Optional<FindingHeader> parse(String fileText) {
        Matcher comment = COMMENT.matcher(fileText);
        if (!comment.lookingAt()) {
            return Optional.empty();
        }
        return Stream.of(FindingKind.values())
                .filter(kind -> kind.label().equals(comment.group(1)))
                .findFirst()
                .map(kind -> new FindingHeader(kind, comment.group(2).strip()));
    }

    boolean isAt(Optional<SourceLine> line) {
        return place.equals(placeOf(line));
    }

    /** Such as "bounds violation". */
    String noun() {
        return switch (kind) {
            case FAULT -> "fault";
            case WATCHDOG -> "watchdog reset";
            case CHECK -> "failed check";
            case BOUNDS -> "bounds violation";
            case RACE -> "race";
            case OVERRUN -> "overrun";
        };
    }

    private static String placeOf(Optional<SourceLine> line) {
        return line.map(SourcePaths.AS_RECORDED::locate).orElse("");
    }
}
