package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.asset.Art;
import jobcon.assembler.asset.GraphicsImports;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.asset.mml.Score;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.ink.InkKeeper;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Layout;
import jobcon.assembler.model.DeepStack;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Unit;
import jobcon.assembler.output.AssetLayouts;
import jobcon.assembler.output.CartridgeMaker;
import jobcon.assembler.output.Indexer;
import jobcon.assembler.output.Listing;
import jobcon.assembler.output.Report;
import jobcon.assembler.output.SaveIdNote;
import jobcon.assembler.prove.Facts;
import jobcon.assembler.prove.Prover;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;
import org.jspecify.annotations.Nullable;

/** One run of the passes, and what they left. */
final class Build implements Assembly {
    private final Unit unit = new Unit();
    private final Evaluator values = Evaluator.afterExpanding(unit.names);
    private final Path main;
    private final Options options;
    private final FileFinder files;
    private final List<Diagnostic> diagnostics;
    private final Optional<LaidOut> program;
    private final Optional<Facts> facts;
    private final Optional<Cartridge> cartridge;
    private @Nullable SymbolIndex index;

    private Map<Integer, Integer> wantedMoves = Map.of();

    /** The inks of a program are known only after layout, so art that took one of them is moved by a second run. */
    static Build of(Path main, Sources sources, Options options, LineParser parser) {
        Build first = new Build(main, sources, options, parser, Map.of());
        return first.wantedMoves.isEmpty() ? first : new Build(main, sources, options, parser, first.wantedMoves);
    }

    private Build(Path main, Sources sources, Options options, LineParser parser, Map<Integer, Integer> paletteMoves) {
        unit.imports.movePalettes(paletteMoves);
        this.main = main;
        this.options = options;
        Problems problems = new Problems();
        files = new FileFinder(sources, options.includePath(), problems);
        unit.effort.startCounting();
        problems.runPass(() -> new Expander(unit, files, parser, problems).run(main, options.defines()));
        Optional<LaidOut> laidOut = problems.callPass(new Layout(unit, values, problems)::run);
        Optional<InkKeeper> inks = problems.callPass(() -> laidOut.flatMap(InkKeeper::of));
        if (paletteMoves.isEmpty()) {
            wantedMoves = inks.map(InkKeeper::moves).orElse(Map.of());
        }
        Optional<Prover> prover = Optional.empty();
        if (wantedMoves.isEmpty()) {
            inks.ifPresent(keeper -> unit.graphics = keeper.sharePalettes(problems));
            prover = problems.callPass(() -> laidOut.map(Prover::new));
        }
        prover.ifPresent(proofs -> problems.runPass(() -> proofs.report(problems, options.allowed())));
        if (prover.isPresent() && !problems.hasErrors()) {
            SaveIdNote.report(unit, main, problems);
        }
        unit.effort.stopCounting();
        program = prover.isPresent() ? laidOut : Optional.empty();
        facts = prover.map(Prover::facts);
        diagnostics = problems.inSourceOrder();
        cartridge = program.filter(placed -> !problems.hasErrors())
                .map(placed -> new CartridgeMaker(placed, main).make(options.strip()));
    }

    @Override
    public Optional<Cartridge> cartridge() {
        return cartridge;
    }

    @Override
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    @Override
    public Set<Path> files() {
        return files.touched();
    }

    @Override
    public Assembly with(Map<Path, byte[]> replaced) {
        return new Assembler().assemble(main, files.asRead().with(replaced), options);
    }

    @Override
    public List<Score> scores() {
        return List.copyOf(unit.scores);
    }

    @Override
    public Art art() {
        return new Art(unit.graphics, unit.sheets, unit.maps);
    }

    @Override
    public GraphicsImports graphicsImports() {
        return unit.imports;
    }

    @Override
    public MmlCompiler compilerBefore(Path mml) {
        MmlCompiler before = unit.compilersBefore.get(mml.toAbsolutePath().normalize());
        return before == null ? new MmlCompiler() : before.copy();
    }

    @Override
    public synchronized AssetLayout assetLayout() {
        return program.filter(placed -> cartridge.isPresent())
                .map(AssetLayouts::of)
                .orElse(AssetLayout.NONE);
    }

    @Override
    public String listing() {
        return program.map(placed -> Listing.of(placed, facts.orElseThrow())).orElse("");
    }

    @Override
    public synchronized String report() {
        return program.map(placed -> Report.of(placed, facts.orElseThrow())).orElse("");
    }

    @Override
    public synchronized SymbolIndex symbols() {
        if (index == null) {
            index = DeepStack.call(() -> Indexer.of(unit, values, program, facts));
        }
        return index;
    }
}
