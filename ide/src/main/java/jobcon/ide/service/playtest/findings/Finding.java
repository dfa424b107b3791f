package jobcon.ide.service.playtest.findings;

import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.support.TerminalText;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.engine.Moment;
import jobcon.vm.replay.InputRecording;

/**
 * A bug, and an input that reproduces it from power-on.
 *
 * @param headline one line, without the place
 * @param report the whole text, in which each line ends with a line feed
 * @param line the innermost line of the user's own source; empty if there is none
 * @param moment when the guilty instruction is next, in a replay of the input
 * @param input ends with the frame in which the bug is reported, and carries its own saved data
 */
public record Finding(
        FindingKind kind,
        String headline,
        String report,
        Optional<SourceLine> line,
        Moment moment,
        InputRecording input) {
    private static final int LONGEST_SOURCE_NAME = 60;

    static Finding of(Sighting sighting, SourcePaths paths, InputRecording input) {
        return new Finding(
                sighting.kind(),
                TerminalText.printable(sighting.message()),
                TerminalText.printable(sighting.evidence().report().apply(paths)),
                sighting.line(),
                sighting.moment(),
                input);
    }

    /** Such as {@code bounds-main-42.input}. Two findings may have the same name. */
    public String fileName() {
        return kind.label()
                + line.map(own -> "-" + sourceName(own.file()) + "-" + own.line())
                        .orElse("") + ".input";
    }

    private static String sourceName(String file) {
        String name = file.substring(file.lastIndexOf('/') + 1)
                .replaceFirst("\\.[^.]*$", "")
                .replaceAll("[^A-Za-z0-9_-]", "_");
        return name.substring(0, Math.min(name.length(), LONGEST_SOURCE_NAME));
    }
}
