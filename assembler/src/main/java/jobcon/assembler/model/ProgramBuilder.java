package jobcon.assembler.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.asset.map.ImportedArt;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.facts.TestAction;
import jobcon.assembler.facts.TestCase;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.NamedControl;
import org.jspecify.annotations.Nullable;

/** Collects what expansion finds in a program's sources, and then builds the {@link ExpandedProgram}. */
public final class ProgramBuilder {
    /** The path of the pseudo-file in which {@code -D} constants are defined. */
    public static final Path COMMAND_LINE = Path.of("command line");

    /** An {@code .assert}, {@code .error}, {@code .warning} or {@code .print}, deferred until addresses are known. */
    public record Message(SourceSite site, Directive directive, List<Expr<SourceSite>> arguments) {}

    /** One use of a symbol's name. */
    public record Mention(Symbol symbol, SourceSite site) {}

    /** A {@code .machine} line. In a block, it counts only if the block is in the program. */
    public record Requirement(
            Expr<SourceSite> revision, @Nullable Section block) {}

    public final WorkBudget workBudget = new WorkBudget();
    public final SymbolTable names = new SymbolTable(workBudget);
    public final SymbolTable.Builder symbols = names.new Builder();
    /** In source order. */
    public final List<Section> sections = new ArrayList<>();

    public final List<NamedControl> controls = new ArrayList<>();
    public final List<Message> messages = new ArrayList<>();
    public final List<Requirement> requirements = new ArrayList<>();
    /** The uses of macros and parameters, and of the names that expansion had to evaluate. */
    public final List<Mention> mentions = new ArrayList<>();
    /** Expressions that are never evaluated, as in a branch not taken, but still count as mentioning their names. */
    public final List<Expr<SourceSite>> skipped = new ArrayList<>();
    /** For each {@code .if}, {@code .elif} and {@code .else} line that was reached, whether its branch was ever taken. */
    public final Map<Location, Boolean> branchesTaken = new LinkedHashMap<>();

    public final GraphicsImports imports = new GraphicsImports();
    public final List<TileSheet> sheets = new ArrayList<>();
    public final List<ImportedArt.MapDirective> maps = new ArrayList<>();
    public final List<ImportedArt.SheetlessMap> sheetlessMaps = new ArrayList<>();
    public final List<CompiledSound> scores = new ArrayList<>();
    /** By MML file: the waves and envelopes that were defined before it. */
    public final Map<Path, MmlCompiler> compilersBefore = new HashMap<>();

    public final Map<Path, SourceFile> mmlFiles = new LinkedHashMap<>();
    public final Map<TestCase, Symbol.BlockSymbol> tests = new LinkedHashMap<>();
    public final IdentityHashMap<SectionItem, TestAction> testActions = new IdentityHashMap<>();
    public boolean declaresTests;

    public String title = "";
    public String saveId = "";
    public JobOrder order = JobOrder.SLOT;

    public CartridgeGraphics graphics = CartridgeGraphics.NONE;

    public List<SectionItem> itemsOf(Section section) {
        return section.mutableItems;
    }

    /** Appends an instruction that structured flow produced. */
    public void addGenerated(Section section, SectionItem.Code code) {
        section.mutableItems.add(code);
        section.generated.add(code);
    }

    public ExpandedProgram build() {
        return new ExpandedProgram(
                names,
                List.copyOf(sections),
                List.copyOf(controls),
                List.copyOf(messages),
                List.copyOf(requirements),
                List.copyOf(mentions),
                List.copyOf(skipped),
                branchesTaken.entrySet().stream()
                        .filter(branch -> !branch.getValue())
                        .map(Map.Entry::getKey)
                        .toList(),
                imports,
                List.copyOf(sheets),
                List.copyOf(maps),
                List.copyOf(sheetlessMaps),
                List.copyOf(scores),
                Map.copyOf(compilersBefore),
                List.copyOf(mmlFiles.values()),
                title,
                saveId,
                order,
                graphics,
                new ExpandedTests(declaresTests, tests, testActions),
                new PassCaches());
    }
}
