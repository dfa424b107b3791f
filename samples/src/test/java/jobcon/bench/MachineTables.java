package jobcon.bench;

import static jobcon.bench.Comparison.asFast;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.core.FrameInput;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/** The tables of running cartridges. Both releases run the cartridge that release 0.1 builds, so they do the same work. */
final class MachineTables {
    private static final int SIEVES = 10_000;
    private static final int BUSY_FRAMES = 3000;
    private static final int TWO_HOURS = 2 * 60 * 60 * MachineTiming.FRAMES_PER_SECOND;

    private final Comparison releases;
    private final Release current;
    private final Release old;
    private final Path nightspire;
    private final Path playThrough;

    MachineTables(Comparison releases) {
        this.releases = releases;
        current = releases.current();
        old = releases.old();
        nightspire = old.assemble(old.sample("druaga"), "nightspire");
        playThrough = old.sample("druaga/playthrough.input");
    }

    void printMachine() {
        Comparison.startTable("The machine");
        Path sieve = current.assemble(Workloads.FOLDER.resolve("sieve.asm"), "sieve", "-D", "SIEVES=" + SIEVES);
        Tool lua = Tool.of("lua5.3", Workloads.FOLDER.resolve("sieve.lua"), SIEVES);
        double[] sieves = Measure.inTurn(3, current.jobcon("run", sieve, "--headless")::micros, lua::micros);
        asFast("10,000 sieves", sieves, "Lua 5.3", "2");

        double[] warm = releases.warm(3, 3, release -> release.driver("play", nightspire, playThrough));
        asFast("the play-through, warm", warm, "0.1", "3");
        double[] whole = releases.wholeProcesses(3, release -> headless(release, nightspire, playThrough));
        asFast("the play-through", whole, "0.1", "1.5");

        Path busy = old.assemble(Workloads.FOLDER.resolve("busy.asm"), "busy");
        double[] frames = releases.warm(3, 5, release -> release.driver("frames", busy, BUSY_FRAMES));
        asFast("a busy frame, warm", new double[] {frames[0] / BUSY_FRAMES, frames[1] / BUSY_FRAMES}, "0.1", "3");

        double[] drawn = releases.wholeProcesses(1, release -> release.driver("present", nightspire, playThrough));
        asFast("the play-through, drawn and mixed", drawn, "0.1", "3");
    }

    void printGames() throws FileException {
        Comparison.startTable("Other games");
        printTwoHours("Swarm", "swarm", "demo.input");
        printTwoHours("the tutorial's game", "tutorial/10-export", "playthrough.input");

        Path skyraid = current.assemble(current.sample("skyraid"), "game");
        double micros = Measure.inTurn(
                1, headless(current, skyraid, twoHoursOf(current.sample("skyraid/demo.input")))::micros)[0];
        Table.row(
                "two hours of Skyraid | %s | 0.1 cannot run it | %,.0f times real time | none",
                Comparison.duration(micros), TWO_HOURS * Table.FRAME_MICROS / micros);
    }

    void printAnalysis() {
        Comparison.startTable("Analysing a run");
        double[] races = releases.wholeProcesses(
                3, release -> headless(release, nightspire, playThrough).with("--races"));
        asFast("the play-through with `--races`", races, "0.1", "3");
        double[] profile = releases.wholeProcesses(3, release -> release.driver("profile", nightspire, playThrough));
        asFast("recorded and profiled", profile, "0.1", "3");
        double[] writes =
                releases.wholeProcesses(3, release -> release.driver("writes", nightspire, playThrough, "outcome"));
        asFast("recorded and searched for a writer", writes, "0.1", "3");
    }

    private void printTwoHours(String title, String sample, String recording) throws FileException {
        Path cartridge = old.assemble(old.sample(sample), "game");
        Path input = twoHoursOf(old.sample(sample).resolve(recording));
        asFast(
                "two hours of " + title,
                releases.wholeProcesses(1, release -> headless(release, cartridge, input)),
                "0.1",
                "2");
    }

    private static Tool headless(Release release, Path cartridge, Path input) {
        return release.jobcon("run", cartridge, "--headless", "--input", input);
    }

    /** Writes an input file that plays a recorded game over and over, with the reset button between. */
    private Path twoHoursOf(Path recording) throws FileException {
        InputRecording game = InputFile.read(recording, 0);
        List<InputRecording.Change> changes = new ArrayList<>();
        for (int frame = 0; frame < TWO_HOURS; frame++) {
            int inGame = frame % game.frames();
            boolean reset = frame > 0 && inGame == 0;
            InputRecording.append(changes, frame, reset ? new FrameInput(0, 0, false, 0, true) : game.at(inGame));
        }
        Path file = current.scratch().resolve("two-hours.input");
        InputFile.write(file, new InputRecording(changes, TWO_HOURS, Optional.empty()));
        return file;
    }
}
