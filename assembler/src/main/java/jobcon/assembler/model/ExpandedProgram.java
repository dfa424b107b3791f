package jobcon.assembler.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.asset.map.ImportedArt;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.NamedControl;

/** The result of expansion: an unmodifiable copy of what {@link ProgramBuilder} collected, whose fields describe the components. */
public record ExpandedProgram(
        SymbolTable names,
        List<Section> sections,
        List<NamedControl> controls,
        List<ProgramBuilder.Message> messages,
        List<ProgramBuilder.Requirement> requirements,
        List<ProgramBuilder.Mention> mentions,
        List<Expr<SourceSite>> skipped,
        List<Location> inactiveBranches,
        GraphicsImports imports,
        List<TileSheet> sheets,
        List<ImportedArt.MapDirective> maps,
        List<ImportedArt.SheetlessMap> sheetlessMaps,
        List<CompiledSound> scores,
        Map<Path, MmlCompiler> compilersBefore,
        List<SourceFile> mmlFiles,
        String title,
        String saveId,
        JobOrder order,
        CartridgeGraphics graphics,
        ExpandedTests tests,
        PassCaches caches) {}
