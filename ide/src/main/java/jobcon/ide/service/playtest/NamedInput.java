package jobcon.ide.service.playtest;

import java.nio.file.Path;
import java.util.Optional;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.spec.file.FileException;
import jobcon.spec.file.TextFile;
import jobcon.spec.file.UserFile;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/**
 * An input to replay in the debugger.
 *
 * @param name for messages
 * @param finding what the input is meant to reproduce, if a playtest made it
 */
public record NamedInput(String name, InputRecording recording, Optional<FindingHeader> finding) {
    public static NamedInput read(Path file) throws FileException {
        String text = TextFile.decode(UserFile.read(file)).text();
        return new NamedInput(
                String.valueOf(file.getFileName()),
                InputFile.parse(file.toString(), text, 0),
                FindingHeader.parse(text));
    }

    public static NamedInput of(Finding finding) {
        return new NamedInput("the finding", finding.input(), Optional.of(FindingHeader.of(finding)));
    }
}
