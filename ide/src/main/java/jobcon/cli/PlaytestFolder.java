package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.spec.file.UserFile;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/** The folder of {@code playtest --out}. Only a file that an earlier playtest wrote is ever replaced. */
final class PlaytestFolder implements AutoCloseable {
    private static final String GOAL_FILE = "goal.input";
    private static final String GOAL_MARK = "; goal: ";
    private static final String FINDING_MARK = "; finding: ";

    private final Path folder;
    private final OutputPathCheck outputs;

    /** The folders that did not exist before, innermost first. */
    private final List<Path> made = new ArrayList<>();

    /** Makes the folder at once, so that a bad path does not waste a run. */
    PlaytestFolder(Path folder, OutputPathCheck outputs) throws FileException {
        this.folder = folder;
        this.outputs = outputs;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw FileException.writing(folder, "it is not a folder\n  help: name a folder with --out");
        }
        for (Path each = folder;
                each != null && Files.notExists(each, LinkOption.NOFOLLOW_LINKS);
                each = each.getParent()) {
            made.add(each);
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException refused) {
            throw FileException.writing(
                    folder, FileException.cause(refused) + "\n  help: name another folder with --out");
        }
        if (!Files.isWritable(folder)) {
            throw FileException.writing(folder, "it is read-only\n  help: name another folder with --out");
        }
    }

    void checkGoalFile() throws FileException {
        Path file = folder.resolve(GOAL_FILE);
        outputs.check(OutputKind.RECORDING, file);
        if (!mayReplace(file, GOAL_MARK)) {
            throw FileException.writing(
                    file, "no playtest wrote it, so it is kept\n  help: rename it, or name another folder with --out");
        }
    }

    Path writeGoal(String condition, InputRecording input) throws FileException {
        Path file = folder.resolve(GOAL_FILE);
        String text = GOAL_MARK + condition.replaceAll("[\\s\\p{Cc}]+", " ") + "\n" + InputFile.format(input);
        OutputKind.RECORDING.write(file, text.getBytes(UTF_8));
        return file;
    }

    /** If the finding's name is taken, the file gets a number after it. */
    Path write(Finding finding) throws FileException {
        String name = finding.fileName();
        Path file = folder.resolve(name);
        for (int number = 2; outputs.isTaken(file) || !mayReplace(file, FINDING_MARK); number++) {
            file = folder.resolve(name.replaceFirst("\\.input$", "-" + number + ".input"));
        }
        UserFile.makeFolders(file);
        outputs.check(OutputKind.RECORDING, file);
        FindingFile.write(file, finding);
        return file;
    }

    private static boolean mayReplace(Path file, String mark) {
        if (!Files.isRegularFile(file)) {
            return !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(mark.length()), UTF_8);
            return start.isEmpty() || start.equals(mark);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Removes the folders that were made for nothing. */
    @Override
    public void close() {
        try {
            for (Path each : made) {
                Files.delete(each);
            }
        } catch (IOException notEmpty) {
            // It holds what was found.
        }
    }
}
