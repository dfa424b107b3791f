package jobcon.assembler;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.ink.InkKeeper;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Layout;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Unit;
import jobcon.assembler.output.CartridgeMaker;
import jobcon.assembler.output.SaveIdNote;
import jobcon.assembler.prove.Facts;
import jobcon.assembler.prove.Prover;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;

/**
 * Runs the passes of one build: expand, layout, keep inks, prove and output. Each pass takes the results of the earlier
 * ones and does not change them. The passes share only the {@link Problems} and the work budget.
 */
record Pipeline(Path main, Sources sources, Options options, LineParser parser) {
    Assembly run() {
        return run(Map.of());
    }

    /** @param paletteMoves the palettes to renumber; empty on the first run */
    private Assembly run(Map<Integer, Integer> paletteMoves) {
        Problems problems = new Problems();
        FileFinder files = new FileFinder(sources, options.includePath(), problems);
        ExpandedProgram expanded = expand(files, paletteMoves, problems);
        Layout.Result layout = Layout.run(expanded, problems);

        Optional<InkKeeper> inks = problems.callPass(() -> layout.program().flatMap(InkKeeper::of));
        Map<Integer, Integer> wantedMoves =
                paletteMoves.isEmpty() ? inks.map(InkKeeper::moves).orElse(Map.of()) : Map.of();
        if (!wantedMoves.isEmpty()) {
            // The inks are known only after layout, so moving art out of an ink's palette takes a second run.
            return run(wantedMoves);
        }
        Graphics graphics = inks.map(keeper -> keeper.sharePalettes(problems)).orElse(expanded.graphics());

        Optional<Facts> facts = prove(layout, problems);
        expanded.names().effort().stopCounting();

        Optional<Cartridge> cartridge = layout.program()
                .filter(program -> !problems.hasErrors())
                .map(program -> output(program, graphics, problems));
        return new Build(main, options, files, expanded, layout, graphics, facts, cartridge, problems.inSourceOrder());
    }

    private ExpandedProgram expand(FileFinder files, Map<Integer, Integer> paletteMoves, Problems problems) {
        Unit unit = new Unit();
        unit.imports.movePalettes(paletteMoves);
        unit.effort.startCounting();
        problems.runPass(() -> new Expander(unit, files, parser, problems).run(main, options.defines()));
        return unit.build();
    }

    /** The facts are present even if a proof fails. */
    private Optional<Facts> prove(Layout.Result layout, Problems problems) {
        Optional<Prover> prover = problems.callPass(() -> layout.program().map(Prover::new));
        prover.ifPresent(proofs -> problems.runPass(() -> proofs.report(problems, options.allowed())));
        return prover.map(Prover::facts);
    }

    private Cartridge output(LaidOut program, Graphics graphics, Problems problems) {
        SaveIdNote.report(program.expanded(), main, problems);
        return new CartridgeMaker(program, main).make(graphics, options.strip());
    }
}
