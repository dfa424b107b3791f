package jobcon.fuzz;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.spec.file.FileException;
import jobcon.spec.file.TextFile;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/** An input file. One that is read must mean the same when it has been written as a recording and read again. */
public final class InputTarget {
    private static final String SAMPLE = """
            version 1
            saved 01FF
            60  coin ; a comment
            120 right a p2.left
            300 dip=$80 reset
            600 end
            """;

    private InputTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        InputRecording read;
        try {
            read = InputFile.parse("in", TextFile.decode(input).text(), 0);
        } catch (FileException refused) {
            assertThat(refused.getMessage()).containsPattern("^in:\\d+:\\d+: error: ");
            return;
        }
        if (read.frames() > InputFile.LAST_FRAME) {
            return;
        }
        try {
            InputRecording again = InputFile.parse("again", InputFile.format(read), 0);
            assertThat(again.frames()).isEqualTo(read.frames());
            assertThat(again.savedData()).isEqualTo(read.savedData());
            for (InputRecording.Change change : read.changes()) {
                if (change.frame() < read.frames()) {
                    assertThat(again.at(change.frame())).isEqualTo(change.input());
                }
            }
        } catch (FileException refused) {
            throw new AssertionError("a recording must be readable", refused);
        }
    }

    static List<byte[]> seeds() {
        return List.of(SAMPLE.getBytes(UTF_8), SAMPLE.getBytes(UTF_16));
    }
}
