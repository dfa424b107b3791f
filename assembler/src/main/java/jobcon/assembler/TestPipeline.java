package jobcon.assembler;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import jobcon.assembler.asset.graphics.GraphicsMerger;
import jobcon.assembler.expand.ForwardMacros;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.TestCase;
import jobcon.assembler.ink.InkConflictResolver;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.LayoutPass;
import jobcon.assembler.layout.LayoutScope;
import jobcon.assembler.layout.TestActionCheck;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.LargeStackRunner;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.output.CartridgeBuilder;
import jobcon.assembler.output.SymbolIndexer;
import jobcon.assembler.prove.ProofResults;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import org.jspecify.annotations.Nullable;

/**
 * Builds a program's tests. The game is laid out first and alone, so it has exactly the bytes, addresses and kind ids
 * of its cartridge, and a recorded input plays the same. The tests are then expanded, and laid out after it.
 *
 * <p>All the tests share one {@link TestImage} if they fit, and are otherwise halved until they do. A test for which a
 * full game leaves no room is laid out with only the parts of the game that it uses, unless it plays an input.
 */
final class TestPipeline {
    private final Pipeline pipeline;
    private final Pipeline.Game game;
    private final ProblemCollector problems;
    private final ExpandedProgram expanded;
    private final CartridgeGraphics graphics;
    private final boolean testsFollowGame;

    /** The same build from nothing, for an index that is first asked for after a later build. */
    private final Supplier<TestAssembly> again;

    private final List<TestImage> images = new ArrayList<>();
    private final Set<Section> used = new HashSet<>();
    private @Nullable Supplier<SymbolIndex> symbols;

    private TestPipeline(Pipeline pipeline, List<Path> files, ForwardMacros macrosOfTests) {
        this.pipeline = pipeline;
        game = pipeline.layOut(expander ->
                expander.runForTests(pipeline.main(), pipeline.options().defines(), files));
        problems = game.problems();
        testsFollowGame = game.expansion().awaitsTests();
        if (testsFollowGame) {
            problems.withdrawWarnings("unused");
            List<Integer> palettes = new ArrayList<>();
            problems.runPass(() -> game.layout().program().ifPresent(program -> {
                TestActionCheck.refuseInGame(program, problems);
                InkConflictResolver.palettesInUse(program).forEach(palettes::add);
            }));
            expanded = game.expansion().withTests(files, macrosOfTests, palettes);
        } else {
            expanded = game.expanded();
        }
        graphics = GraphicsMerger.merge(game.graphics(), game.expanded().graphics(), expanded.graphics());
        Path main = pipeline.main();
        Options options = pipeline.options();
        Sources asRead = game.expansion().snapshotWith(TestFolder.of(main));
        again = new Lazy<>(() -> new Assembler().assembleTests(main, asRead, options));
    }

    static TestAssembly run(Pipeline pipeline, List<Path> files) {
        ForwardMacros macros = new ForwardMacros();
        TestPipeline first = new TestPipeline(pipeline, files, macros);
        return (macros.finishExpansion() ? new TestPipeline(pipeline, files, macros) : first).build();
    }

    private TestAssembly build() {
        List<TestCase> tests = List.copyOf(expanded.tests().blocks().keySet());
        Optional<LaidOutProgram> base = testsFollowGame ? game.layout().program() : Optional.empty();
        List<TestCase> withoutRoom = new ArrayList<>();
        layOut(tests, base, withoutRoom);
        if (!withoutRoom.isEmpty()) {
            layOut(withoutRoom, Optional.empty(), new ArrayList<>());
        }
        expanded.names().workBudget().stopCounting();
        return new TestAssembly(
                pipeline.main(),
                testsFollowGame,
                tests,
                problems.hasErrors() ? List.of() : images,
                problems.inSourceOrder().stream().distinct().toList(),
                unusedCode(),
                game.expansion().files.touched(),
                symbols != null ? symbols : lazyIndex(game.layout(), Optional.empty()));
    }

    private void layOut(List<TestCase> tests, Optional<LaidOutProgram> base, List<TestCase> withoutRoom) {
        LayoutScope scope = LayoutScope.ofTests(expanded.tests().sectionsOf(tests), base);
        expanded.names().workBudget().startCounting();
        boolean fits = problems.callPass(() -> Optional.of(LayoutPass.fits(expanded, scope)))
                .orElse(true);
        if (!fits && tests.size() > 1) {
            layOut(tests.subList(0, tests.size() / 2), base, withoutRoom);
            layOut(tests.subList(tests.size() / 2, tests.size()), base, withoutRoom);
        } else if (!fits
                && base.isPresent()
                && !tests.isEmpty()
                && tests.get(0).input().isEmpty()) {
            withoutRoom.addAll(tests);
        } else {
            expanded.names().workBudget().startCounting();
            addImage(tests, LayoutPass.run(expanded, scope, problems));
        }
    }

    private void addImage(List<TestCase> tests, LayoutPass.Result layout) {
        Supplier<SymbolIndex> index = lazyIndex(layout, pipeline.prove(layout, problems));
        symbols = symbols == null ? index : symbols;
        expanded.names().workBudget().stopCounting();
        layout.program().filter(program -> !problems.hasErrors()).ifPresent(program -> {
            Cartridge cartridge = new CartridgeBuilder(program, pipeline.main()).make(graphics, false);
            used.addAll(program.rom().keySet());
            images.add(new TestImage(program, cartridge, game.expanded(), tests, index));
        });
    }

    private List<Location> unusedCode() {
        return expanded.sections().stream()
                .filter(section -> !section.library && !used.contains(section))
                .flatMap(section -> section.items.stream())
                .filter(SectionItem.Code.class::isInstance)
                .flatMap(item -> item.site().origin().withCallers().stream())
                .map(origin -> new Location(origin.file(), origin.line(), 1, 0))
                .toList();
    }

    private Supplier<SymbolIndex> lazyIndex(LayoutPass.Result layout, Optional<ProofResults> facts) {
        int image = symbols == null ? -1 : images.size();
        return game.expansion()
                .lazily(
                        () -> LargeStackRunner.call(() -> SymbolIndexer.of(expanded, layout, facts)),
                        () -> image < 0
                                ? again.get().symbols()
                                : again.get().images().get(image).symbols());
    }
}
