package jobcon.ide.service.playtest.findings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.replay.InputFile;

/** A finding as an input file. Its first comment, {@code ; finding: KIND FILE:LINE}, tells the IDE where to stop. */
public final class FindingFile {
    private FindingFile() {}

    public static String text(Finding finding) {
        String place = finding.line()
                .map(line -> " " + SourcePaths.AS_RECORDED.locate(line))
                .orElse("");
        String option = finding.kind().runOption();
        return comment("finding: " + finding.kind().label() + place)
                + comment(finding.headline())
                + (option.isEmpty() ? "" : comment("jobcon run shows this with " + option))
                + InputFile.format(finding.input());
    }

    public static void write(Path file, Finding finding) throws FileException {
        OutputKind.RECORDING.write(file, text(finding).getBytes(UTF_8));
    }

    private static String comment(String text) {
        return "; " + text.replaceAll("\\R", " ") + "\n";
    }
}
