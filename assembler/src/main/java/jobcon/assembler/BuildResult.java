package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.asset.map.ImportedArt;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.expand.FileFinder;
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
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.debuginfo.AssetLayout;
import org.jspecify.annotations.Nullable;

/** The results of a {@link Pipeline}, from which the listing, report and symbol index are made on demand. */
final class BuildResult implements Assembly {
    private final Path main;
    private final Options options;
    private final FileFinder files;
    private final ExpandedProgram expanded;
    private final LayoutPass.Result layout;
    private final CartridgeGraphics graphics;
    private final Optional<ProofResults> facts;
    private final Optional<Cartridge> cartridge;
    private final List<Diagnostic> diagnostics;
    private @Nullable SymbolIndex index;

    BuildResult(
            Path main,
            Options options,
            FileFinder files,
            ExpandedProgram expanded,
            LayoutPass.Result layout,
            CartridgeGraphics graphics,
            Optional<ProofResults> facts,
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
    public synchronized AssetLayout assetLayout() {
        return cartridge
                .flatMap(built -> layout.program())
                .map(AssetLayoutBuilder::of)
                .orElse(AssetLayout.NONE);
    }

    @Override
    public String listing() {
        return facts.map(proved -> ListingWriter.of(layout.program().orElseThrow(), proved))
                .orElse("");
    }

    @Override
    public synchronized String report() {
        return facts.map(proved -> BuildReportWriter.of(layout.program().orElseThrow(), graphics, proved))
                .orElse("");
    }

    @Override
    public synchronized SymbolIndex symbols() {
        if (index == null) {
            index = LargeStackRunner.call(() -> SymbolIndexer.of(expanded, layout, facts));
        }
        return index;
    }

    @Override
    public boolean declaresTests() {
        return expanded.tests().declared();
    }
}
