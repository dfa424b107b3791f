package jobcon.assembler;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.ForwardMacros;
import jobcon.assembler.ink.InkConflictResolver;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.LayoutPass;
import jobcon.assembler.layout.LayoutScope;
import jobcon.assembler.layout.TestActionCheck;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.output.CartridgeBuilder;
import jobcon.assembler.output.SaveIdSuggestion;
import jobcon.assembler.prove.ProofResults;
import jobcon.assembler.prove.Prover;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;

/**
 * Runs the passes of one build: expand, layout, keep inks, prove and output. Each pass takes the results of the earlier
 * ones and does not change them. The passes share only the {@link ProblemCollector} and the work budget.
 */
record Pipeline(Path main, Sources sources, Options options, LineParser parser, ExpansionCache cache) {
    /** A game after layout, with its inks kept. More can still be expanded, for its tests. */
    record Game(
            ProblemCollector problems,
            KeptExpansion expansion,
            ExpandedProgram expanded,
            LayoutPass.Result layout,
            CartridgeGraphics graphics) {}

    Assembly run() {
        Game game = layOut(expander -> expander.run(main, options.defines()));
        ProblemCollector problems = game.problems();
        game.layout().program().ifPresent(program -> TestActionCheck.refuseInGame(program, problems));
        Optional<ProofResults> facts = prove(game.layout(), problems);
        game.expanded().names().workBudget().stopCounting();

        Optional<Cartridge> cartridge = game.layout()
                .program()
                .filter(program -> !problems.hasErrors())
                .map(program -> output(program, game.graphics(), problems));
        return new BuildResult(
                main,
                options,
                game.expansion(),
                game.layout(),
                game.graphics(),
                facts,
                cartridge,
                problems.inSourceOrder());
    }

    Game layOut(Consumer<Expander> expand) {
        return layOut(expand, Map.of(), new ForwardMacros());
    }

    /** @param paletteMoves the palettes to renumber; empty on the first run */
    private Game layOut(Consumer<Expander> expand, Map<Integer, Integer> paletteMoves, ForwardMacros macros) {
        KeptExpansion expansion = cache.expansion(paletteMoves, sources, () -> {
            KeptExpansion first = new KeptExpansion(this, expand, paletteMoves, macros);
            return macros.finishExpansion() ? new KeptExpansion(this, expand, paletteMoves, macros) : first;
        });
        ProblemCollector problems = expansion.problems();
        ExpandedProgram expanded = expansion.game();
        LayoutPass.Result layout = LayoutPass.run(expanded, scopeOf(expanded), problems);

        Optional<InkConflictResolver> inks =
                problems.callPass(() -> layout.program().flatMap(InkConflictResolver::of));
        Map<Integer, Integer> wantedMoves =
                paletteMoves.isEmpty() ? inks.map(InkConflictResolver::moves).orElse(Map.of()) : Map.of();
        if (!wantedMoves.isEmpty()) {
            // The inks are known only after layout, so moving art out of an ink's palette takes a second run.
            return layOut(expand, wantedMoves, macros);
        }
        CartridgeGraphics graphics =
                inks.map(resolver -> resolver.sharePalettes(problems)).orElse(expanded.graphics());
        return new Game(problems, expansion, expanded, layout, graphics);
    }

    /** A library is expanded with its tests. If they all fit, their use of inks is then seen too. */
    private static LayoutScope scopeOf(ExpandedProgram expanded) {
        if (expanded.tests().blocks().isEmpty()) {
            return LayoutScope.GAME;
        }
        LayoutScope all = LayoutScope.ofTests(
                expanded.tests().sectionsOf(expanded.tests().blocks().keySet()), Optional.empty());
        return LayoutPass.fits(expanded, all) ? all : LayoutScope.ofTests(Set.of(), Optional.empty());
    }

    /** The facts are present even if a proof fails. */
    Optional<ProofResults> prove(LayoutPass.Result layout, ProblemCollector problems) {
        Optional<Prover> prover = problems.callPass(() -> layout.program().map(Prover::new));
        prover.ifPresent(proofs -> problems.runPass(() -> proofs.report(problems, options.allowed())));
        return prover.map(Prover::facts);
    }

    private Cartridge output(LaidOutProgram program, CartridgeGraphics graphics, ProblemCollector problems) {
        SaveIdSuggestion.report(program.expanded(), main, problems);
        return new CartridgeBuilder(program, main).make(graphics, options.strip());
    }
}
