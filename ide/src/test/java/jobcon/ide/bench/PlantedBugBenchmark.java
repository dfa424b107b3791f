package jobcon.ide.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import jobcon.cli.Invocation;
import jobcon.ide.bench.BugPlanter.PlantedBug;
import jobcon.ide.service.playtest.Playtest;
import jobcon.ide.service.playtest.PlaytestListener;
import jobcon.ide.service.playtest.PlaytestOptions;
import jobcon.ide.service.playtest.PlaytestProgress;
import jobcon.ide.service.playtest.PlaytestResult;
import jobcon.ide.service.playtest.findings.Finding;
import jobcon.ide.service.playtest.findings.FindingFile;
import jobcon.ide.service.playtest.findings.FindingKind;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.vm.core.SourcePaths;

/**
 * Plants bugs in the sample games, one at a time, and prints whether a playtest finds each and its input replays. It
 * runs in the samples' folder. Its arguments are a scratch folder, the seed and the frames that each search may take.
 */
public final class PlantedBugBenchmark {
    private static final int BUGS = 20;
    private static final List<Path> RECORDINGS = List.of(
            Path.of("druaga/playthrough.input"),
            Path.of("skyraid/demo.input"),
            Path.of("swarm/demo.input"),
            Path.of("tutorial/10-export/playthrough.input"));

    private final Path scratch;
    private final int seed;
    private final long frames;
    private int found;

    private PlantedBugBenchmark(Path scratch, int seed, long frames) {
        this.scratch = scratch;
        this.seed = seed;
        this.frames = frames;
    }

    public static void main(String[] arguments) throws Exception {
        new PlantedBugBenchmark(Path.of(arguments[0]), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]))
                .run();
    }

    private void run() throws Exception {
        List<BugPlanter> planters = new ArrayList<>();
        for (Path recording : RECORDINGS) {
            planters.add(new BugPlanter(recording.resolveSibling("main.asm"), recording));
        }
        System.out.println("| place | bug | only if | frames searched | frames of input | replays |");
        System.out.println("| --- | --- | --- | --- | --- | --- |");
        Random random = new Random(seed);
        for (int i = 0; i < BUGS; i++) {
            int game = i % planters.size();
            int round = i / planters.size();
            BugTemplate template = BugTemplate.values()[(game + round) % BugTemplate.values().length];
            search(RECORDINGS.get(game).getName(0), planters.get(game).plant(template, round % 2 == 1, random));
        }
        System.out.println("\n" + found + " of " + BUGS + " were found and replay.");
    }

    private void search(Path game, PlantedBug bug) throws Exception {
        Playtest playtest = new Playtest(
                bug.cartridge(),
                SourcePaths.AS_RECORDED,
                PlaytestOptions.defaults().withSeed(seed).withFrames(frames));
        PlaytestResult result = playtest.run(new PlaytestListener() {
            @Override
            public void progressed(PlaytestProgress progress) {}

            @Override
            public void found(Finding finding) {
                if (bug.explains(finding.kind(), finding.line())) {
                    playtest.stop();
                }
            }
        });
        Optional<Finding> finding = result.findings().stream()
                .filter(each -> bug.explains(each.kind(), each.line()))
                .findFirst();
        boolean replays = finding.isPresent() && replays(bug, finding.get());
        found += replays ? 1 : 0;
        System.out.printf(
                Locale.ROOT,
                "| %s/%s | %s | %s | %,d | %s | %s |%n",
                game,
                SourcePaths.AS_RECORDED.locate(bug.place()),
                bug.template().text(),
                bug.condition(),
                result.progress().frames(),
                finding.map(each ->
                                String.format(Locale.ROOT, "%,d", each.input().frames()))
                        .orElse("not found"),
                replays ? "yes" : "no");
    }

    /** Whether {@code jobcon run} reports the finding's line. Of overruns, it gives only a count. */
    private boolean replays(PlantedBug bug, Finding finding) throws Exception {
        Path cartridge = Files.write(scratch.resolve("planted.cart"), CartridgeFormat.encode(bug.cartridge()));
        Path input = scratch.resolve("planted.input");
        FindingFile.write(input, finding);
        String report = Invocation.jobcon("run", cartridge, "--headless", "--input", input, "--bounds", "--stats")
                .err();
        return finding.kind() == FindingKind.OVERRUN
                ? report.contains("overruns: ") && !report.contains("overruns: 0\n")
                : report.contains(SourcePaths.AS_RECORDED.locate(finding.line().orElseThrow()));
    }
}
