package jobcon.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.Plural;
import jobcon.spec.support.TerminalText;
import jobcon.vm.av.Renderer;
import jobcon.vm.capture.ScreenshotWriter;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.DipSwitches;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedDataFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobcon run}: plays a game, in a window or headless. */
@Command(name = "run", description = "Play a cartridge or a source.", sortOptions = false)
final class RunSubcommand implements Subcommand {
    @Parameters(paramLabel = "CART|SRC", description = "A cartridge, a source file, or a folder with a main.asm.")
    Path given;

    @Mixin
    BuildOptionsMixin build;

    @Option(names = "--watch", description = "Put each saved edit into the running game.")
    boolean watch;

    @Option(names = "--dip", paramLabel = "N", description = "Set the eight DIP switches.")
    String dip = "0";

    @Option(names = "--input", paramLabel = "F", description = "Play the input in F.")
    @Nullable
    Path input;

    @Option(names = "--record", paramLabel = "F", description = "Write the run's input to F.")
    @Nullable
    Path record;

    @Option(names = "--save", paramLabel = "F", description = "Keep the saved data in F.")
    @Nullable
    Path save;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames.")
    @Nullable
    Integer frames;

    @Option(names = "--until", paramLabel = "COND", description = "Stop after the first frame at whose end COND holds.")
    @Nullable
    String until;

    @Option(
            names = "--print",
            paramLabel = "EXPR",
            description = "Print the value of EXPR at the end. May be repeated.")
    List<String> prints = new ArrayList<>();

    @Option(
            names = "--who-wrote",
            paramLabel = "NAME",
            description = "List the latest writes to NAME. May be repeated.")
    List<String> whoWrote = new ArrayList<>();

    @Option(names = "--profile", description = "Print where the cycles went, by job, proc and line.")
    boolean profile;

    @Option(names = "--screenshot", paramLabel = "PNG", description = "Write the last picture.")
    @Nullable
    Path screenshot;

    @Option(names = "--gif", paramLabel = "F", description = "Write the run's pictures as a GIF.")
    @Nullable
    Path gif;

    @Option(names = "--wav", paramLabel = "F", description = "Write the run's sound as a WAV file.")
    @Nullable
    Path wav;

    @Option(names = "--stats", description = "Print counts and a hash of the final state.")
    boolean stats;

    @Option(names = "--races", description = "Warn of lost updates, lost messages and stale jobs.")
    boolean races;

    @Option(names = "--bounds", description = "Warn of accesses that leave their array, work area or region.")
    boolean bounds;

    @Option(names = "--headless", description = "Run at full speed, with no window or sound.")
    boolean headless;

    @Option(names = "--keep-going", description = "Go on after a watchdog reset in a headless run.")
    boolean keepGoing;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        int switches =
                DipSwitches.parse(dip).orElseThrow(() -> new UsageException("--dip takes " + DipSwitches.EXPECTED));
        checkUsage();
        GameLoader loader = new GameLoader(build.options());
        LoadResult game = loader.load(given);
        terminal.printMessage(game.messages());
        if (game.cartridge().isEmpty()) {
            return ExitStatus.BAD_INPUT;
        }
        Cartridge cartridge = game.cartridge().get();
        List<RunReport> reports = reports();
        Optional<UntilCondition> condition;
        try {
            condition = until == null ? Optional.empty() : Optional.of(new UntilCondition(until, cartridge, terminal));
            validate(reports, cartridge);
        } catch (OptionExpression.Invalid mistake) {
            terminal.printMessage(String.valueOf(mistake.getMessage()));
            return ExitStatus.BAD_USAGE;
        }
        if (bounds && cartridge.debugInfo().bounds().isEmpty()) {
            terminal.printMessage(given
                    + ": warning: --bounds checks nothing, since this cartridge is stripped or from an older Jobcon");
        }

        List<Path> inputs = new ArrayList<>(game.inputs().files());
        Optional.ofNullable(input).ifPresent(inputs::add);
        if (!headless && save == null) {
            inputs.add(SavedDataFile.of(cartridge, game.path(), UserFolders.ofThisUser())
                    .path());
        }
        OutputPathCheck outputs = new OutputPathCheck(inputs);
        outputs.check(OutputKind.RECORDING, record);
        outputs.check(OutputKind.SAVED_DATA, save);
        outputs.check(OutputKind.SCREENSHOT, screenshot);
        outputs.check(OutputKind.GIF, gif);
        outputs.check(OutputKind.WAV, wav);
        Optional<InputRecording> recording =
                input == null ? Optional.empty() : Optional.of(InputFile.read(input, switches));

        if (input != null && frames == null && recording.orElseThrow().frames() == 0) {
            terminal.printMessage(input + ": warning: this input file has no frames");
        }

        OptionalInt limit = frames == null ? OptionalInt.empty() : OptionalInt.of(frames);
        OptionalInt length = limit.isEmpty() && headless && recording.isPresent()
                ? OptionalInt.of(recording.get().frames())
                : limit;
        try (RecordOptionFile recordFile = new RecordOptionFile(record, terminal);
                SaveOptionFile saveFile = new SaveOptionFile(save, terminal);
                CaptureFiles captures = new CaptureFiles(length, terminal)) {
            captures.open(gif, wav);
            RunOptions plan = new RunOptions(
                    switches,
                    recording,
                    limit,
                    Optional.ofNullable(save),
                    recordFile,
                    captures,
                    races,
                    bounds,
                    stats,
                    profile || !whoWrote.isEmpty(),
                    condition);
            return finish(
                    headless
                            ? new HeadlessRun(plan, saveFile, keepGoing, game.paths(), terminal).run(cartridge)
                            : new WindowedRun(plan, watch, loader, terminal).run(game),
                    reports,
                    condition,
                    terminal);
        }
    }

    private void checkUsage() {
        if (frames != null && frames < 0) {
            throw new UsageException("--frames takes 0 or more, not " + frames);
        }
        if (watch && headless) {
            throw new UsageException("--watch needs a window, so it cannot go with --headless");
        }
        build.checkApplyTo(given);
    }

    private List<RunReport> reports() {
        List<RunReport> reports = new ArrayList<>();
        prints.forEach(text -> reports.add(new ValueReport(text)));
        whoWrote.forEach(text -> reports.add(new WritesReport(text)));
        if (profile) {
            reports.add(new ProfileReport());
        }
        return reports;
    }

    private static void validate(List<RunReport> reports, Cartridge cartridge) throws OptionExpression.Invalid {
        if (!reports.isEmpty()) {
            Machine fresh = new Machine(cartridge);
            for (RunReport report : reports) {
                report.validate(fresh);
            }
        }
    }

    private ExitStatus finish(
            RunResult result, List<RunReport> reports, Optional<UntilCondition> condition, Terminal terminal)
            throws FileException {
        if (result.status() == ExitStatus.DEBUG_EXIT) {
            terminal.printMessage(
                    "jobcon: the program wrote " + result.exitValue().orElseThrow() + " to DEBUG_EXIT");
        }
        ExitStatus status = result.status();
        if (condition.isPresent() && !condition.get().wasMet()) {
            terminal.printMessage("jobcon: --until " + condition.get().text() + " did not hold in "
                    + Plural.count(result.machine().frame(), "frame"));
            status = status == ExitStatus.SUCCESS ? ExitStatus.DEBUG_EXIT : status;
        }
        for (RunReport report : reports) {
            try {
                // A table stands apart from what comes before it.
                terminal.out().print(report instanceof ValueReport || reports.indexOf(report) == 0 ? "" : "\n");
                terminal.out().print(TerminalText.printable(report.text(result)));
                terminal.out().flush();
            } catch (OptionExpression.Invalid noValue) {
                terminal.printMessage(String.valueOf(noValue.getMessage()));
                status = status == ExitStatus.SUCCESS ? ExitStatus.BAD_USAGE : status;
            }
        }
        result.stats().ifPresent(terminal::printMessage);
        if (screenshot != null) {
            ScreenshotWriter.write(screenshot, new Renderer(result.machine()).render());
        }
        return status;
    }
}
