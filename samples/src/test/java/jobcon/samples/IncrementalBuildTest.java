package jobcon.samples;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After each random edit, an incremental build equals a build from nothing. For a long run, set {@code -Dedits} and {@code -Dseed}. */
class IncrementalBuildTest {
    private static final long SEED = Long.getLong("seed", 1);

    @ParameterizedTest
    @CsvSource({
        "druaga, 4, false",
        "skyraid, 6, false",
        "snails, 20, false",
        "kernel, 20, false",
        "skyraid, 4, true",
        "hello, 8, true"
    })
    void equalsABuildFromNothing(String sample, int usualEdits, boolean ofTests) throws IOException {
        Path main = Path.of(sample, "main.asm");
        Assembler assembler = new Assembler();
        List<Path> paths = assembler.assembleTests(main, Sources.disk(), Options.DEFAULT).files().stream()
                .filter(file -> file.toString().endsWith(".asm")
                        && (ofTests || !file.getParent().endsWith("tests")))
                .toList();
        Random random = new Random(SEED);
        RandomEdits text = new RandomEdits(random, paths);
        build(assembler, main, text.sources(), ofTests);
        text.keep();
        int edits = Integer.getInteger("edits", usualEdits);
        int incremental = 0;
        for (int i = 0; i < edits; i++) {
            text.edit();
            Sources sources = text.sources();
            Build built = build(assembler, main, sources, ofTests);
            Optional<String> reason = assembler.fullBuildReason(ofTests);
            if (reason.isEmpty()) {
                incremental++;
                built.dump()
                        .get()
                        .assertSameAs(
                                build(new Assembler(), main, sources, ofTests)
                                        .dump()
                                        .get(),
                                "edit " + i + ", " + text);
            }
            if (built.good()) {
                text.keep();
            } else if (random.nextInt(4) > 0) {
                text.undo();
            }
        }
        assertTrue(incremental >= edits / 3, incremental + " of " + edits + " builds were incremental");
    }

    private record Build(boolean good, Supplier<BuildDump> dump) {}

    private static Build build(Assembler assembler, Path main, Sources sources, boolean ofTests) {
        if (ofTests) {
            TestAssembly tests = assembler.assembleTests(main, sources, Options.DEFAULT);
            return new Build(!tests.hasErrors(), () -> BuildDump.of(tests));
        }
        Assembly game = assembler.assemble(main, sources, Options.DEFAULT);
        return new Build(game.cartridge().isPresent(), () -> BuildDump.of(game));
    }
}
