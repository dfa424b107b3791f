package jobcon.cli;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.ide.service.playtest.PlaytestListener;
import jobcon.ide.service.playtest.PlaytestProgress;
import jobcon.ide.service.playtest.PlaytestResult;
import jobcon.ide.service.playtest.findings.Coverage;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.spec.file.FileException;
import jobcon.spec.support.Plural;
import jobcon.spec.support.TerminalText;
import jobcon.vm.replay.InputRecording;
import org.jspecify.annotations.Nullable;

/**
 * Shows a playtest in a terminal, and writes each finding's file as soon as it is found. Standard output gets nothing
 * that depends on the clock.
 */
final class PlaytestReport implements PlaytestListener {
    /** A longer line would wrap, and could then not be redrawn. */
    private static final int PROGRESS_WIDTH = 79;

    private static final int MOST_UNREACHED_BLOCKS = 30;

    private final LoadResult game;
    private final List<String> buildArguments;
    private final PlaytestFolder folder;
    private final Terminal terminal;
    private int found;
    private @Nullable FileException unwritten;

    PlaytestReport(LoadResult game, List<String> buildArguments, PlaytestFolder folder, Terminal terminal) {
        this.game = game;
        this.buildArguments = buildArguments;
        this.folder = folder;
        this.terminal = terminal;
    }

    @Override
    public void progressed(PlaytestProgress progress) {
        String covered = progress.instructions() == 0
                ? ""
                : ", " + 100L * progress.covered() / progress.instructions() + "% covered";
        String hints = progress.progress().isEmpty() ? "" : ", progress " + progress.progressText();
        String line = String.format(
                Locale.ROOT,
                "%d s, %,d frames%s, %s%s",
                progress.elapsed().toSeconds(),
                progress.frames(),
                covered,
                Plural.count(found, "finding"),
                progress.shortening() ? ", shortening an input" : hints);
        terminal.progress().show(line.substring(0, Math.min(line.length(), PROGRESS_WIDTH)));
    }

    @Override
    public void found(Finding finding) {
        found++;
        print(diagnostic(finding));
        try {
            Path file = folder.write(finding);
            print("  replay: " + replay(file, "--headless", finding.kind().runOption()));
            if (buildArguments.isEmpty()) {
                print("  debug:  " + command(List.of("jobcon", game.path().toString(), "--input", file.toString())));
            }
        } catch (FileException problem) {
            remember(problem);
        }
        print("");
    }

    void finish(PlaytestResult result, Coverage coverage, Optional<String> goal) {
        PlaytestProgress progress = result.progress();
        terminal.progress().clear();
        printUnreached(coverage);
        print("covered: " + coverage.covered() + " of " + coverage.total() + " instructions");
        if (!progress.progress().isEmpty()) {
            print("progress: " + progress.progressText());
        }
        goal.ifPresent(condition -> reportGoal(condition, result.goal()));
        long errors = result.findings().stream()
                .filter(finding -> finding.kind().isError())
                .count();
        print(Plural.count(errors, "error") + ", "
                + Plural.count(result.findings().size() - errors, "warning"));
        terminal.printMessage(String.format(
                Locale.ROOT,
                "jobcon: played %s in %.1f s",
                Plural.count(progress.frames(), "frame"),
                progress.elapsed().toMillis() / 1000.0));
    }

    /** A file that could not be written does not end the search, but it does fail the command. */
    void checkWritten() throws FileException {
        if (unwritten != null) {
            throw unwritten;
        }
    }

    /** The report of {@code jobcon run}, made to start with its place. Here, leaving bounds is an error. */
    private String diagnostic(Finding finding) {
        String report = finding.report();
        return switch (finding.kind()) {
            case FAULT, WATCHDOG, CHECK ->
                finding.line().map(game.paths()::locate).orElse(game.path().toString()) + ": " + report;
            case BOUNDS -> report.replaceFirst(": warning: ", ": error: ");
            case RACE, OVERRUN -> report;
        };
    }

    private void printUnreached(Coverage coverage) {
        List<String> blocks = coverage.unreachedText(game.paths()).lines().toList();
        if (!blocks.isEmpty()) {
            print("lines never reached:");
            blocks.stream().limit(MOST_UNREACHED_BLOCKS).forEach(this::print);
        }
        if (blocks.size() > MOST_UNREACHED_BLOCKS) {
            print("  and in " + Plural.count(blocks.size() - MOST_UNREACHED_BLOCKS, "more block")
                    + "; --coverage writes them all");
        }
    }

    private void reportGoal(String condition, Optional<InputRecording> input) {
        if (input.isEmpty()) {
            print("goal: " + condition + " was not reached");
            return;
        }
        print("goal: " + condition + " holds after " + Plural.count(input.get().frames(), "frame"));
        try {
            print("  watch: " + replay(folder.writeGoal(condition, input.get())));
        } catch (FileException problem) {
            remember(problem);
        }
    }

    private void remember(FileException problem) {
        if (unwritten == null) {
            unwritten = problem;
        } else {
            unwritten.addSuppressed(problem);
        }
    }

    private String replay(Path input, String... options) {
        List<String> words =
                new ArrayList<>(List.of("jobcon", "run", game.path().toString()));
        words.addAll(buildArguments);
        words.addAll(List.of("--input", input.toString()));
        words.addAll(List.of(options));
        return command(words);
    }

    private static String command(List<String> words) {
        return words.stream()
                .filter(word -> !word.isEmpty())
                .map(PlaytestReport::quoted)
                .collect(joining(" "));
    }

    /** A word as this system's shell needs it. */
    private static String quoted(String word) {
        if (word.replace(File.separatorChar, '/').matches("[\\p{L}\\p{N}_./:=+-]+")) {
            return word;
        }
        return File.separatorChar == '/'
                ? "'" + word.replace("'", "'\\''") + "'"
                : '"' + word.replace("\"", "\\\"") + '"';
    }

    private void print(String text) {
        terminal.out().println(TerminalText.printable(text.stripTrailing()));
        terminal.out().flush();
    }
}
