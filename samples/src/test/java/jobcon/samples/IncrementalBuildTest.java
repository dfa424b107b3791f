package jobcon.samples;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * After random edits and cancelled builds, an incremental build equals a build from nothing, even if it is read after
 * the next one. For a long run, set {@code -Dedits}, {@code -Dseed} and {@code -Dsamples}, which is a pattern.
 */
class IncrementalBuildTest {
    private static final long SEED = Long.getLong("seed", 1);
    private static final int MOST_MICROSECONDS_TO_CANCEL = 20_000;

    @ParameterizedTest
    @CsvSource({
        "src/test/resources/incremental, 60, false",
        "src/test/resources/incremental, 30, true",
        "druaga, 4, false",
        "snails, 8, false",
        "kernel, 12, false",
        "skyraid, 4, true",
        "hello, 8, true"
    })
    void equalsABuildFromNothing(String sample, int usualBuilds, boolean ofTests)
            throws IOException, InterruptedException, ExecutionException {
        assumeTrue(sample.matches(System.getProperty("samples", ".*")));
        Path main = Path.of(sample, "main.asm");
        Assembler assembler = new Assembler();
        Build first = build(assembler, main, Sources.disk(), ofTests);
        assertTrue(first.good());
        List<Path> paths = first.files().stream()
                .filter(file -> file.toString().endsWith(".asm"))
                .toList();
        Random random = new Random(SEED);
        RandomEdits text = new RandomEdits(random, paths);
        text.keep();
        int builds = Integer.getInteger("edits", usualBuilds);
        int incremental = 0;
        Runnable lateCheck = () -> {};
        for (int i = 0; i < builds; i++) {
            text.edit();
            if (random.nextInt(3) == 0) {
                cancel(assembler, main, text.sources(), ofTests, random.nextInt(MOST_MICROSECONDS_TO_CANCEL));
                text.edit();
            }
            Sources sources = text.sources();
            Build built = build(assembler, main, sources, ofTests);
            lateCheck.run();
            lateCheck = () -> {};
            String context = "build " + i + ", after\n" + text.takeLog();
            boolean late = random.nextInt(6) == 0;
            boolean indexedEarly = random.nextBoolean();
            if (assembler.fullBuildReason(ofTests).isEmpty()) {
                incremental++;
                BuildDump expected =
                        build(new Assembler(), main, sources, ofTests).dump().get();
                Runnable check = () -> built.dump().get().assertSameAs(expected, context);
                if (late) {
                    if (indexedEarly) {
                        built.index().run();
                    }
                    lateCheck = check;
                } else {
                    check.run();
                }
            }
            if (built.good()) {
                text.keep();
            } else if (random.nextInt(4) > 0) {
                text.undo();
            }
        }
        lateCheck.run();
        assertTrue(incremental >= builds / 4, incremental + " of " + builds + " builds were incremental");
    }

    /** Interrupts a build at some point. No point, and no finished build either, may affect the later results. */
    private static void cancel(Assembler assembler, Path main, Sources sources, boolean ofTests, int microseconds)
            throws InterruptedException, ExecutionException {
        FutureTask<Void> task = new FutureTask<>(() -> {
            try {
                build(assembler, main, sources, ofTests);
            } catch (CancellationException expected) {
                Thread.interrupted();
            }
            return null;
        });
        Thread builder = new Thread(task);
        builder.start();
        LockSupport.parkNanos(1000L * microseconds);
        builder.interrupt();
        task.get();
    }

    private record Build(boolean good, Set<Path> files, Runnable index, Supplier<BuildDump> dump) {}

    private static Build build(Assembler assembler, Path main, Sources sources, boolean ofTests) {
        if (ofTests) {
            TestAssembly tests = assembler.assembleTests(main, sources, Options.DEFAULT);
            return new Build(!tests.hasErrors(), tests.files(), tests::symbols, () -> BuildDump.of(tests));
        }
        Assembly game = assembler.assemble(main, sources, Options.DEFAULT);
        return new Build(game.cartridge().isPresent(), game.files(), game::symbols, () -> BuildDump.of(game));
    }
}
