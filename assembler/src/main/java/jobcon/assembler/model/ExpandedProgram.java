package jobcon.assembler.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.Art;
import jobcon.assembler.asset.GraphicsImports;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.asset.mml.Score;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.NamedControl;

/** The result of expansion: an unmodifiable copy of what {@link Unit} collected, whose fields describe the components. */
public record ExpandedProgram(
        Names names,
        List<Section> sections,
        List<NamedControl> controls,
        List<Unit.Message> messages,
        List<Unit.Requirement> requirements,
        List<Unit.Mention> mentions,
        List<Expr<Site>> skipped,
        GraphicsImports imports,
        List<Sheet> sheets,
        List<Art.MapLine> maps,
        List<Score> scores,
        Map<Path, MmlCompiler> compilersBefore,
        String title,
        String saveId,
        JobOrder order,
        Graphics graphics) {}
