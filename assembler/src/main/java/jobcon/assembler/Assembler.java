package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.model.LargeStackRunner;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;

/** Builds cartridges from source. An instance rebuilds only what has changed since its last build, so reuse it. */
public final class Assembler {
    private final LineParser parser = new LineParser();
    private final ExpansionCache game = new ExpansionCache();
    private final ExpansionCache tests = new ExpansionCache();

    /** Builds a program of one file, named {@code main.asm}. */
    public static Assembly assemble(String source) {
        return new Assembler().assemble(Path.of("main.asm"), Sources.of(Map.of("main.asm", source)), Options.DEFAULT);
    }

    /** Builds a program from disk. */
    public static Assembly assemble(Path main) {
        return new Assembler().assemble(main, Sources.disk(), Options.DEFAULT);
    }

    /**
     * Builds the program that starts in the file {@code main}. Bad input gives diagnostics, never an exception.
     *
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public synchronized Assembly assemble(Path main, Sources sources, Options options) {
        Pipeline pipeline = new Pipeline(main, sources, options, parser, game);
        return LargeStackRunner.callInterruptibly(() -> {
            Assembly built = game.build(new ExpansionCache.Key(main, options, List.of()), pipeline::run);
            if (game.fullBuildReason().isPresent()) {
                parser.evictUnused();
            }
            return built;
        });
    }

    /** Like {@link #assemble}, for the program's tests: those in its own files, and those of its {@link TestFolder}. */
    public synchronized TestAssembly assembleTests(Path main, Sources sources, Options options) {
        Pipeline pipeline = new Pipeline(main, sources, options, parser, tests);
        return LargeStackRunner.callInterruptibly(() -> {
            List<Path> files = TestFolder.files(main, sources);
            return tests.build(new ExpansionCache.Key(main, options, files), () -> TestPipeline.run(pipeline, files));
        });
    }

    /** Why the last build of the game, or of its tests, expanded everything; empty if it was incremental. */
    public synchronized Optional<String> fullBuildReason(boolean ofTests) {
        return (ofTests ? tests : game).fullBuildReason();
    }
}
