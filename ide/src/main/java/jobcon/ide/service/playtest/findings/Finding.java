package jobcon.ide.service.playtest.findings;

import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.engine.Moment;
import jobcon.vm.replay.InputRecording;

/**
 * A bug that a playtest found.
 *
 * @param headline one line
 * @param report the whole text, as {@code jobcon run} gives it
 * @param moment when the guilty instruction is next, in a replay of the input
 * @param input reproduces the bug from power-on
 */
public record Finding(
        FindingKind kind,
        String headline,
        String report,
        Optional<SourceLine> line,
        Moment moment,
        InputRecording input) {}
