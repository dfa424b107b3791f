package jobcon.ide.bench;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import jobcon.assembler.Assembler;
import jobcon.ide.service.playtest.Playtest;
import jobcon.ide.service.playtest.PlaytestListener;
import jobcon.ide.service.playtest.PlaytestOptions;
import jobcon.ide.service.playtest.PlaytestProgress;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;

/**
 * Measures how soon a playtest reaches its targets in the sample games, beside random play of as many frames, and its speed.
 * It runs in the samples' folder. Its arguments are the seeds and the rows, each separated by commas.
 */
public final class PlaytestBenchmark {
    private static final int TARGET_FLOOR = 20;
    private static final int FLOOR_HINT = 1;
    private static final double TARGET_COVERAGE = 0.9;
    private static final int SPEED_FRAMES = 1_000_000;
    private static final int SPEED_ROUNDS = 3;

    /** A search ends when {@code reached} holds, which is tested ten times a second. */
    private record Target(
            Cartridge game,
            PlaytestOptions options,
            Predicate<PlaytestProgress> reached,
            Function<PlaytestProgress, String> text) {}

    private PlaytestBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        System.out.println("| target | seed | frames | search | random play |\n| --- | --- | --- | --- | --- |");
        for (String row : arguments[1].split(",", -1)) {
            if (row.equals("speed")) {
                printSpeed();
                continue;
            }
            Target target = target(row);
            for (String seed : arguments[0].split(",", -1)) {
                PlaytestOptions options = target.options().withSeed(Long.parseLong(seed));
                PlaytestProgress search = run(target.game(), options, target.reached());
                PlaytestProgress random =
                        run(target.game(), options.withRandomPlay(true).withFrames(search.frames()), target.reached());
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %s | %,d | %s | %s |%n",
                        row,
                        seed,
                        search.frames(),
                        target.text().apply(search),
                        target.text().apply(random));
            }
        }
    }

    private static Target target(String row) throws Exception {
        PlaytestOptions options = PlaytestOptions.defaults().withFrames(20_000_000);
        return switch (row) {
            case "floor" ->
                new Target(
                        build("druaga"),
                        options.withDip(0),
                        progress -> floor(progress) >= TARGET_FLOOR,
                        progress -> "floor " + floor(progress));
            case "climb" ->
                new Target(
                        build("druaga"), options.withDip(0), progress -> false, progress -> "floor " + floor(progress));
            case "coverage" ->
                new Target(
                        build("druaga"),
                        options,
                        progress -> coverage(progress) >= TARGET_COVERAGE,
                        progress -> String.format(Locale.ROOT, "%.1f%%", 100 * coverage(progress)));
            case "platform" -> jobStarts("tutorial/11-playtest", "winner", options.withFrames(2_000_000));
            case "boss" -> jobStarts("skyraid", "flagship", options);
            case "queen" -> jobStarts("swarm", "queen", options);
            default -> throw new IllegalArgumentException("there is no row " + row);
        };
    }

    /** The target is not given as a goal, which would guide the search. */
    private static Target jobStarts(String sample, String job, PlaytestOptions options) throws Exception {
        Cartridge game = build(sample);
        int start = game.debugInfo().blocks().stream()
                .filter(block -> block.name().equals(job))
                .findFirst()
                .orElseThrow()
                .start();
        Predicate<PlaytestProgress> reached = progress -> progress.executed().get(start);
        return new Target(game, options, reached, progress -> reached.test(progress) ? "reached" : "not reached");
    }

    private static int floor(PlaytestProgress progress) {
        return progress.progress().isEmpty() ? 0 : progress.progress().get(FLOOR_HINT);
    }

    private static double coverage(PlaytestProgress progress) {
        return (double) progress.covered() / progress.instructions();
    }

    private static PlaytestProgress run(Cartridge game, PlaytestOptions options, Predicate<PlaytestProgress> reached)
            throws Exception {
        Playtest playtest = new Playtest(game, SourcePaths.AS_RECORDED, options);
        return playtest.run(new PlaytestListener() {
                    @Override
                    public void progressed(PlaytestProgress progress) {
                        if (reached.test(progress)) {
                            playtest.stop();
                        }
                    }
                })
                .progress();
    }

    /** A search on one thread takes turns with the recorded play-through, run for as many frames with no probe. */
    private static void printSpeed() throws Exception {
        Cartridge game = build("druaga");
        InputRecording recording = InputFile.read(Path.of("druaga/playthrough.input"), 0);
        PlaytestOptions options =
                PlaytestOptions.defaults().withThreads(1).withDip(0).withFrames(SPEED_FRAMES);
        System.out.println("\n| round | search, frames a second | plain run | which is |\n| --- | --- | --- | --- |");
        for (int round = 1; round <= SPEED_ROUNDS; round++) {
            long began = System.nanoTime();
            for (int left = SPEED_FRAMES; left > 0; left -= recording.frames()) {
                Machine machine = new Machine(game);
                for (int frame = 0; frame < Math.min(left, recording.frames()); frame++) {
                    machine.runFrame(recording.at(frame));
                }
            }
            double plain = SPEED_FRAMES * 1e9 / (System.nanoTime() - began);
            double search = SPEED_FRAMES
                    * 1e9
                    / run(game, options, progress -> false).elapsed().toNanos();
            System.out.printf(Locale.ROOT, "| %d | %,.0f | %,.0f | %.2f |%n", round, search, plain, search / plain);
        }
    }

    private static Cartridge build(String sample) throws Exception {
        return Assembler.assemble(Path.of(sample, "main.asm").toAbsolutePath()).orThrow();
    }
}
