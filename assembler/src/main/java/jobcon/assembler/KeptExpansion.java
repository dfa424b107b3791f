package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.expand.ForwardMacros;
import jobcon.assembler.expand.FullBuildNeeded;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.RecordedSources;
import jobcon.assembler.source.Sources;
import org.jspecify.annotations.Nullable;

/**
 * An expansion that later builds edit in place. Only its latest build may read it: the results of an earlier one are
 * either complete and immutable, or are made by a build from nothing.
 */
final class KeptExpansion {
    /**
     * The expansion of the game, or of its tests, as the latest build left it.
     *
     * @param steps at least the work that a build from nothing would charge for it
     */
    private record Stage(ExpandedProgram program, long steps) {}

    final ProgramBuilder builder = new ProgramBuilder();
    final FileFinder files;
    private final RecordedSources sources;
    private final Expander expander;
    private ProblemCollector problems = new ProblemCollector();

    /** The problems of the first expansion of the game. */
    private final ProblemCollector warnings;

    private Stage game;
    private @Nullable Stage tests;

    /** The palettes that the tests' art was kept out of. */
    private List<Integer> reservedPalettes = List.of();

    private boolean reusable;
    private int edits;
    private Runnable beforeEdit = () -> {};

    /** Expands a game from nothing. */
    KeptExpansion(
            Pipeline pipeline, Consumer<Expander> expand, Map<Integer, Integer> paletteMoves, ForwardMacros macros) {
        sources = new RecordedSources(pipeline.sources());
        files = new FileFinder(sources, pipeline.options().includePath(), problems);
        builder.imports.movePalettes(paletteMoves);
        builder.workBudget.startCounting();
        Expander started = new Expander(builder, files, pipeline.parser(), problems, macros);
        expander = started;
        problems.runPass(() -> expand.accept(started));
        reusable = !problems.hasErrors() && !problems.isSourceMissing();
        warnings = new ProblemCollector(problems);
        game = new Stage(builder.build(), builder.workBudget.spent());
    }

    /** The collector of the latest build. */
    ProblemCollector problems() {
        return problems;
    }

    ExpandedProgram game() {
        return game.program();
    }

    /** Whether the first expansion had no errors, which are not kept. */
    boolean isReusable() {
        return reusable;
    }

    /** False for a library, which is expanded together with its tests. */
    boolean awaitsTests() {
        return expander.awaitsTests();
    }

    /** The files as the latest build read them. */
    Sources snapshot() {
        return sources.snapshot();
    }

    /** A {@link #snapshot} that can list a folder too. */
    Sources snapshotWith(Path folder) {
        sources.namesIn(folder);
        return snapshot();
    }

    /** Starts another build: takes in what has changed in the files, and expands the game's edited blocks. */
    void update(Sources newer) {
        Map<Path, byte[]> changes =
                sources.changesIn(newer).orElseThrow(() -> new FullBuildNeeded("a file has come or gone"));
        synchronized (this) {
            beforeEdit.run();
            beforeEdit = () -> {};
            edits++;
        }
        problems = new ProblemCollector(warnings);
        builder.workBudget.reset();
        runIncremental(() -> changes.forEach((file, bytes) -> {
            expander.edit(file, bytes);
            sources.accept(file, bytes);
        }));
        FullBuildNeeded.unless(
                warnings.inSourceOrder().stream().noneMatch(KeptExpansion::isInEditedFile),
                "a warning may have changed");
        game = expandEdited(game, false);
    }

    /** Adds the tests to the game, which has been laid out with some palettes in use. */
    ExpandedProgram withTests(List<Path> testFiles, ForwardMacros macros, List<Integer> palettes) {
        builder.workBudget.startCounting();
        if (edits == 0) {
            int reports = problems.reportCount();
            reservedPalettes = palettes;
            problems.runPass(() -> {
                palettes.forEach(builder.imports::reservePalette);
                expander.runTests(testFiles, macros);
            });
            reusable &= problems.reportCount() == reports && !problems.isAborted();
            tests = new Stage(builder.build(), builder.workBudget.spent());
        } else if (tests == null) {
            throw new FullBuildNeeded("the tests have not been expanded");
        } else {
            FullBuildNeeded.unless(
                    palettes.equals(reservedPalettes)
                            || tests.program().graphics().equals(game().graphics()),
                    "the tests' art may move");
            tests = expandEdited(tests, true);
        }
        return tests.program();
    }

    private Stage expandEdited(Stage stage, boolean ofTests) {
        runIncremental(() -> {
            builder.workBudget.carryOver(stage.steps());
            expander.expandEdited(ofTests, problems);
        });
        return new Stage(builder.update(stage.program()), builder.workBudget.spent());
    }

    private void runIncremental(Runnable step) {
        problems.runPass(step);
        FullBuildNeeded.unless(!problems.isAborted(), "a limit has been reached");
    }

    private static boolean isInEditedFile(Diagnostic warning) {
        return Stream.of(
                        Stream.of(warning.location()),
                        warning.notes().stream().map(Diagnostic.Note::location),
                        warning.fixes().stream()
                                .flatMap(fix -> fix.edits().stream())
                                .map(Fix.Edit::at))
                .flatMap(places -> places)
                .anyMatch(place -> place.file().isSuperseded());
    }

    /**
     * A result of the latest build that is made on first use.
     *
     * @param make reads the program, and is called only while that is unchanged
     * @param remake gives the same result in another way
     */
    <T> Supplier<T> lazily(Supplier<T> make, Supplier<T> remake) {
        int build = edits;
        return new Lazy<>(() -> {
            synchronized (this) {
                if (build == edits) {
                    return make.get();
                }
            }
            return remake.get();
        });
    }

    /** A result of the latest build that is made on first use, or else just before the program changes. */
    <T> Supplier<T> beforeNextEdit(Supplier<T> make) {
        Lazy<T> made = new Lazy<>(make);
        beforeEdit = made::compute;
        return () -> {
            synchronized (this) {
                return made.get();
            }
        };
    }
}
