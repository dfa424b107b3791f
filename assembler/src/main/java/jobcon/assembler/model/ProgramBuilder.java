package jobcon.assembler.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

    /** An {@code .assert}, {@code .error}, {@code .warning}, {@code .print} or playtest hint, deferred until addresses are known. */
    public record Message(SourceSite site, Directive directive, List<Expr<SourceSite>> arguments) {}

    /** One use of a symbol's name. */
    public record Mention(Symbol symbol, SourceSite site) {}

    /** A {@code .machine} line. In a block, it counts only if the block is in the program. */
    public record Requirement(
            Expr<SourceSite> revision, @Nullable Section block) {}

    public final WorkBudget workBudget = new WorkBudget();
    public final Segments segments = new Segments();
    public final SymbolTable names = new SymbolTable(workBudget, segments);
    public final SymbolTable.Builder symbols = names.new Builder();
    /** In source order. */
    public final List<Section> sections = new ArrayList<>();

    public final List<NamedControl> controls = new ArrayList<>();
    public final SegmentedList<Message> messages = segments.newList();
    public final SegmentedList<Requirement> requirements = segments.newList();
    /** The uses of macros and parameters, and of the names that expansion had to evaluate. */
    public final SegmentedList<Mention> mentions = segments.newList();
    /** Expressions that are never evaluated, as in a branch not taken, but still count as mentioning their names. */
    public final SegmentedList<Expr<SourceSite>> skipped = segments.newList();
    /** Each time that an {@code .if}, {@code .elif} or {@code .else} line was reached. A line is always the same object. */
    public final SegmentedList<SourceSite> branchesReached = segments.newList();

    public final SegmentedList<SourceSite> branchesTaken = segments.newList();

    public final GraphicsImports imports = new GraphicsImports();
    public final List<TileSheet> sheets = new ArrayList<>();
    public final List<ImportedArt.MapDirective> maps = new ArrayList<>();
    public final List<ImportedArt.SheetlessMap> sheetlessMaps = new ArrayList<>();
    public final List<CompiledSound> scores = new ArrayList<>();
    /** By MML file: the waves and envelopes that were defined before it. */
    public final Map<Path, MmlCompiler> compilersBefore = new HashMap<>();

    public final Map<Path, SourceFile> mmlFiles = new LinkedHashMap<>();
    public final Map<Symbol.BlockSymbol, TestCase> tests = new LinkedHashMap<>();
    public final IdentityHashMap<SectionItem, TestAction> testActions = new IdentityHashMap<>();
    public boolean declaresTests;

    public String title = "";
    public String saveId = "";
    public JobOrder order = JobOrder.SLOT;

    public CartridgeGraphics graphics = CartridgeGraphics.NONE;

    private final List<PassCaches> issuedCaches = new ArrayList<>();

    public List<SectionItem> itemsOf(Section section) {
        return section.mutableItems;
    }

    /** Appends an instruction that structured flow produced. */
    public void addGenerated(Section section, SectionItem.Code code) {
        section.mutableItems.add(code);
        section.generated.add(code);
    }

    /** Removes the items after the first {@code kept}, before a block is expanded again. */
    public void truncate(Section section, int kept) {
        List<SectionItem> removed = section.mutableItems.subList(kept, section.mutableItems.size());
        removed.forEach(testActions::remove);
        removed.clear();
        section.generated.clear();
        section.revision++;
    }

    /** Gives a constant the value that an edit of its line has written. What later passes have cached is dropped. */
    public void redefine(Symbol.Constant constant, Expr<SourceSite> value) {
        constant.value = value;
        mentions.removeIf(
                mention -> mention.site().origin().equals(constant.site().origin()));
        issuedCaches.forEach(PassCaches::clear);
    }

    public ExpandedProgram build() {
        PassCaches caches = new PassCaches();
        issuedCaches.add(caches);
        return new ExpandedProgram(
                names,
                List.copyOf(sections),
                List.copyOf(controls),
                messages.copy(),
                requirements.copy(),
                mentions.copy(),
                skipped.copy(),
                inactiveBranches(),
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
                testsAmong(tests.keySet(), declaresTests),
                caches);
    }

    /** The successor of an earlier result, after some of its blocks have been expanded again. */
    public ExpandedProgram update(ExpandedProgram earlier) {
        return new ExpandedProgram(
                names,
                earlier.sections(),
                earlier.controls(),
                messages.copy(),
                requirements.copy(),
                mentions.copy(),
                skipped.copy(),
                inactiveBranches(),
                imports,
                earlier.sheets(),
                earlier.maps(),
                earlier.sheetlessMaps(),
                earlier.scores().stream()
                        .map(score ->
                                mmlFiles.containsKey(score.at().file().absolutePath()) ? score : score.afterEdits())
                        .toList(),
                earlier.compilersBefore(),
                earlier.mmlFiles(),
                earlier.title(),
                earlier.saveId(),
                earlier.order(),
                earlier.graphics(),
                testsAmong(earlier.tests().blocks().values(), earlier.tests().declared()),
                earlier.caches());
    }

    private ExpandedTests testsAmong(Collection<Symbol.BlockSymbol> blocks, boolean declared) {
        Map<TestCase, Symbol.BlockSymbol> byTest = new LinkedHashMap<>();
        blocks.forEach(block -> byTest.put(Objects.requireNonNull(tests.get(block)), block));
        return new ExpandedTests(declared, byTest, testActions);
    }

    private List<Location> inactiveBranches() {
        Set<SourceSite> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(branchesTaken.soFar());
        List<Location> inactive = new ArrayList<>();
        for (SourceSite branch : branchesReached.soFar()) {
            if (seen.add(branch)) {
                inactive.add(branch.location());
            }
        }
        return Collections.unmodifiableList(inactive);
    }
}
