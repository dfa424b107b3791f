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
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.layout.Layout;
import jobcon.assembler.model.DeepStack;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.output.AssetLayouts;
import jobcon.assembler.output.Indexer;
import jobcon.assembler.output.Listing;
import jobcon.assembler.output.Report;
import jobcon.assembler.prove.Facts;
import jobcon.assembler.source.Diagnostic;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.debuginfo.AssetLayout;
import org.jspecify.annotations.Nullable;

/** The results of a {@link Pipeline}, from which the listing, report and symbol index are made on demand. */
final class Build implements Assembly {
    private final Path main;
    private final Options options;
    private final FileFinder files;
    private final ExpandedProgram expanded;
    private final Layout.Result layout;
    private final Graphics graphics;
    private final Optional<Facts> facts;
    private final Optional<Cartridge> cartridge;
    private final List<Diagnostic> diagnostics;
    private @Nullable SymbolIndex index;

    Build(
            Path main,
            Options options,
            FileFinder files,
            ExpandedProgram expanded,
            Layout.Result layout,
            Graphics graphics,
            Optional<Facts> facts,
            Optional<Cartridge> cartridge,
            List<Diagnostic> diagnostics) {
        this.main = main;
        this.options = options;
        this.files = files;
        this.expanded = expanded;
        this.layout = layout;
        this.graphics = graphics;
        this.facts = facts;
        this.cartridge = cartridge;
        this.diagnostics = diagnostics;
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
        return expanded.scores();
    }

    @Override
    public Art art() {
        return new Art(graphics, expanded.sheets(), expanded.maps());
    }

    @Override
    public GraphicsImports graphicsImports() {
        return expanded.imports();
    }

    @Override
    public MmlCompiler compilerBefore(Path mml) {
        MmlCompiler before = expanded.compilersBefore().get(mml.toAbsolutePath().normalize());
        return before == null ? new MmlCompiler() : before.copy();
    }

    @Override
    public synchronized AssetLayout assetLayout() {
        return cartridge
                .flatMap(built -> layout.program())
                .map(AssetLayouts::of)
                .orElse(AssetLayout.NONE);
    }

    @Override
    public String listing() {
        return facts.map(proved -> Listing.of(layout.program().orElseThrow(), proved))
                .orElse("");
    }

    @Override
    public synchronized String report() {
        return facts.map(proved -> Report.of(layout.program().orElseThrow(), graphics, proved))
                .orElse("");
    }

    @Override
    public synchronized SymbolIndex symbols() {
        if (index == null) {
            index = DeepStack.call(() -> Indexer.of(expanded, layout, facts));
        }
        return index;
    }
}
