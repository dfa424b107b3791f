package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.ide.service.files.GamePaths;
import jobcon.ide.service.playtest.Playtest;
import jobcon.ide.service.playtest.PlaytestOptions;
import jobcon.ide.service.playtest.PlaytestResult;
import jobcon.ide.service.playtest.findings.Coverage;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.replay.DipSwitches;
import jobcon.vm.replay.InputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobcon playtest}: plays a game automatically, and reports its bugs. */
@Command(name = "playtest", description = "Play a game automatically, and report its bugs.", sortOptions = false)
final class PlaytestSubcommand implements Subcommand {
    private static final int DEFAULT_SECONDS = 30;
    private static final int MAX_THREADS = 256;

    @Parameters(paramLabel = "CART|SRC", description = "A cartridge, a source file, or a folder with a main.asm.")
    Path given;

    @Option(names = "--frames", paramLabel = "N", description = "Stop after N frames in all.")
    @Nullable
    Long frames;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Stop after N seconds; by default, " + DEFAULT_SECONDS + ".")
    @Nullable
    Integer seconds;

    @Option(names = "--seed", paramLabel = "N", description = "Seed the search; by default, with 1.")
    @Nullable
    Long seed;

    @Option(names = "--threads", paramLabel = "N", description = "Use N threads; by default, one for each core.")
    @Nullable
    Integer threads;

    @Option(names = "--dip", paramLabel = "N", description = "Fix the DIP switches, which are otherwise varied.")
    @Nullable
    String dip;

    @Option(names = "--goal", paramLabel = "COND", description = "Stop when COND holds, and write goal.input.")
    @Nullable
    String goal;

    @Option(
            names = "--from",
            paramLabel = "INPUT",
            description = "Play this input file first, and search on from there.")
    @Nullable
    Path from;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write the input files to DIR; by default, playtest beside the game.")
    @Nullable
    Path out;

    @Option(names = "--coverage", paramLabel = "F", description = "Write which lines ran to F, in lcov's format.")
    @Nullable
    Path coverage;

    @Mixin
    BuildOptionsMixin build;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        PlaytestOptions options = options();
        build.checkApplyTo(given);
        LoadResult game = new GameLoader(build.options()).load(given);
        terminal.printMessage(game.messages());
        if (game.cartridge().isEmpty()) {
            return ExitStatus.BAD_INPUT;
        }
        Cartridge cartridge = game.cartridge().get();
        if (cartridge.debugInfo().bounds().isEmpty()) {
            terminal.printMessage(given + ": warning: this cartridge is stripped or from an older Jobcon, so a playtest"
                    + " finds less\n  help: give its source");
        }
        List<Path> inputs = new ArrayList<>(game.inputs().files());
        if (from != null) {
            inputs.add(from);
            options = options.withFrom(InputFile.read(from, options.dip().orElse(0)));
        }
        Playtest playtest;
        try {
            playtest = new Playtest(cartridge, game.paths(), options);
        } catch (ExpressionException mistake) {
            terminal.printMessage(String.valueOf(new OptionExpression("--goal", String.valueOf(goal))
                    .invalid(mistake, cartridge.debugInfo())
                    .getMessage()));
            return ExitStatus.BAD_USAGE;
        }

        Path main = GamePaths.file(given);
        OutputPathCheck outputs = new OutputPathCheck(inputs);
        StopOnInterrupt interrupt = new StopOnInterrupt(playtest::stop);
        try (interrupt;
                PlaytestFolder folder =
                        new PlaytestFolder(out != null ? out : main.resolveSibling("playtest"), outputs)) {
            outputs.check(OutputKind.COVERAGE, coverage);
            if (goal != null) {
                folder.checkGoalFile();
            }
            PlaytestReport report = new PlaytestReport(game, build.arguments(), folder, terminal);
            PlaytestResult result = playtest.run(report);
            Coverage covered =
                    Coverage.of(cartridge.debugInfo(), result.progress().executed());
            report.finish(result, covered, Optional.ofNullable(goal));
            if (from != null && result.progress().frames() == 0 && result.goal().isEmpty()) {
                terminal.printMessage(from + ": warning: play ended within this input, so nothing was searched\n"
                        + "  help: give an input at whose end the game is still running");
            }
            if (coverage != null) {
                OutputKind.COVERAGE.write(coverage, covered.lines(main).toLcov().getBytes(UTF_8));
            }
            report.checkWritten();
            return statusOf(result);
        }
    }

    private ExitStatus statusOf(PlaytestResult result) {
        if (result.findings().stream().anyMatch(finding -> finding.kind().isError())) {
            return ExitStatus.FAULT;
        }
        return goal != null && result.goal().isEmpty() ? ExitStatus.DEBUG_EXIT : ExitStatus.SUCCESS;
    }

    private PlaytestOptions options() {
        if (frames != null && seconds != null) {
            throw new UsageException("give --frames or --seconds, not both");
        }
        PlaytestOptions options = frames != null
                ? PlaytestOptions.defaults().withFrames(positive("--frames", frames))
                : PlaytestOptions.defaults()
                        .withTime(
                                Duration.ofSeconds(seconds == null ? DEFAULT_SECONDS : positive("--seconds", seconds)));
        if (threads != null) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new UsageException("--threads takes 1 to " + MAX_THREADS + ", not " + threads);
            }
            options = options.withThreads(threads);
        }
        if (dip != null) {
            options = options.withDip(DipSwitches.parse(dip)
                    .orElseThrow(() -> new UsageException("--dip takes " + DipSwitches.EXPECTED)));
        }
        options = seed == null ? options : options.withSeed(seed);
        return goal == null ? options : options.withGoal(goal);
    }

    private static long positive(String option, long value) {
        if (value < 1) {
            throw new UsageException(option + " takes 1 or more, not " + value);
        }
        return value;
    }
}
