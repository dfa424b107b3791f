package jobcon.ide.service.playtest.findings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.replay.InputFile;

/** A finding as an input file. Its first comment, {@code ; finding: KIND FILE:LINE}, tells the IDE where to stop. */
public final class FindingFile {
    static final String EXTENSION = ".input";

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

    /** A file name for each finding, unique even if case is ignored. A name depends only on the findings before it. */
    public static List<String> names(List<Finding> findings) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (Finding finding : findings) {
            String name = finding.baseName();
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = finding.baseName() + "-" + copy;
            }
            names.add(name + EXTENSION);
        }
        return names;
    }

    private static String comment(String text) {
        return "; " + text.replaceAll("\\R", " ") + "\n";
    }
}
