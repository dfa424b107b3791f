package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.asset.map.ImportedArt;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.layout.LayoutPass;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.LargeStackRunner;
import jobcon.assembler.output.AssetLayoutBuilder;
import jobcon.assembler.output.BuildReportWriter;
import jobcon.assembler.output.ListingWriter;
import jobcon.assembler.output.SymbolIndexer;
import jobcon.assembler.prove.ProofResults;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.debuginfo.AssetLayout;

/** The results of a {@link Pipeline}, from which the listing, report and symbol index are made on demand. */
final class BuildResult implements Assembly {
    private final Path main;
    private final Options options;
    private final Set<Path> files;
    private final Sources asRead;
    private final ExpandedProgram expanded;

    private final CartridgeGraphics graphics;

    private final Optional<Cartridge> cartridge;
    private final List<Diagnostic> diagnostics;
    private final Supplier<AssetLayout> assetLayout;
    private final Supplier<String> listing;
    private final Supplier<String> report;
    private final Supplier<SymbolIndex> index;

    BuildResult(
            Path main,
            Options options,
            KeptExpansion expansion,
            LayoutPass.Result layout,
            CartridgeGraphics graphics,
            Optional<ProofResults> facts,
            Optional<Cartridge> cartridge,
            List<Diagnostic> diagnostics) {
        this.main = main;
        this.options = options;
        files = expansion.files.touched();
        asRead = expansion.snapshot();
        expanded = expansion.game();
        this.graphics = graphics;

        this.cartridge = cartridge;
        this.diagnostics = diagnostics;
        Supplier<Assembly> again = new Lazy<>(() -> with(Map.of()));
        assetLayout = expansion.beforeNextEdit(() -> cartridge
                .flatMap(built -> layout.program())
                .map(AssetLayoutBuilder::of)
                .orElse(AssetLayout.NONE));
        listing = expansion.lazily(
                () -> facts.map(proved -> ListingWriter.of(layout.program().orElseThrow(), proved))
                        .orElse(""),
                () -> again.get().listing());
        report = expansion.lazily(
                () -> facts.map(proved -> BuildReportWriter.of(layout.program().orElseThrow(), graphics, proved))
                        .orElse(""),
                () -> again.get().report());
        index = expansion.lazily(
                () -> LargeStackRunner.call(() -> SymbolIndexer.of(expanded, layout, facts)),
                () -> again.get().symbols());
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
        return files;
    }

    @Override
    public Assembly with(Map<Path, byte[]> replaced) {
        return new Assembler().assemble(main, asRead.with(replaced), options);
    }

    @Override
    public List<CompiledSound> scores() {
        return expanded.scores();
    }

    @Override
    public List<SourceFile> mmlFiles() {
        return expanded.mmlFiles();
    }

    @Override
    public ImportedArt art() {
        return new ImportedArt(graphics, expanded.sheets(), expanded.maps(), expanded.sheetlessMaps());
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
    public AssetLayout assetLayout() {
        return assetLayout.get();
    }

    @Override
    public String listing() {
        return listing.get();
    }

    @Override
    public String report() {
        return report.get();
    }

    @Override
    public SymbolIndex symbols() {
        return index.get();
    }

    @Override
    public boolean declaresTests() {
        return expanded.tests().declared();
    }
}
