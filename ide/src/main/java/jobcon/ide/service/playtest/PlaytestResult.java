package jobcon.ide.service.playtest;

import java.util.List;
import java.util.Optional;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.vm.replay.InputRecording;

/**
 * What a playtest found.
 *
 * @param progress as it stood at the end
 * @param findings in the order of their discovery
 * @param goal the input that reaches the goal, if there is a goal and it was reached
 */
public record PlaytestResult(PlaytestProgress progress, List<Finding> findings, Optional<InputRecording> goal) {}
