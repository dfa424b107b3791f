package jobcon.ide.service.debug;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import jobcon.assembler.facts.BlockFacts;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.TestCase;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.debug.expression.SymbolLookup;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.session.GameSetup;
import org.jspecify.annotations.Nullable;

/** A cartridge that is ready to debug, with its build and symbols if it has a source. */
public final class LoadedGame {
    private record DebuggedTest(TestCase test, GameSetup setup, SymbolIndex symbols) {}

    private final Cartridge cartridge;
    private final Optional<ProjectBuild> build;
    private final Optional<DebuggedTest> test;
    private final Optional<Path> sourceAnchor;
    private final SymbolLookup names;
    private final GameBuild edition;
    private volatile @Nullable ValueNames valueNames;

    private LoadedGame(Cartridge cartridge, Optional<ProjectBuild> build, Optional<DebuggedTest> test) {
        this(cartridge, build, test, build.map(ProjectBuild::main));
    }

    private LoadedGame(
            Cartridge cartridge,
            Optional<ProjectBuild> build,
            Optional<DebuggedTest> test,
            Optional<Path> sourceAnchor) {
        this.sourceAnchor = sourceAnchor;
        this.test = test;
        this.cartridge = cartridge;
        this.build = build;
        edition = new GameBuild(
                cartridge,
                build.map(made -> made.assembly().assetLayout()),
                symbols().map(SymbolIndex::libraryVariables).orElse(Set.of()));
        names = symbols()
                .<SymbolLookup>map(BuildSymbolLookup::new)
                .orElseGet(() -> SymbolLookup.of(cartridge.debugInfo()));
    }

    /** Empty if the build failed. */
    public static Optional<LoadedGame> of(ProjectBuild build) {
        return build.cartridge().map(cartridge -> new LoadedGame(cartridge, Optional.of(build), Optional.empty()));
    }

    public static LoadedGame withoutSource(Cartridge cartridge) {
        return new LoadedGame(cartridge, Optional.empty(), Optional.empty());
    }

    /** This cartridge, with the source files that its debug information names taken from beside its file. */
    public LoadedGame withSourcesBeside(Path file) {
        return new LoadedGame(cartridge, build, test, Optional.of(file));
    }

    /** The file from whose folder the debug information names source files. */
    Optional<Path> sourceAnchor() {
        return sourceAnchor;
    }

    /** A test of a build, which plays by itself from the script of its set-up. */
    public static LoadedGame ofTest(ProjectBuild build, TestCase test, GameSetup setup) {
        SymbolIndex symbols = build.tests().orElseThrow().imageOf(test).symbols();
        return new LoadedGame(
                setup.cartridge(), Optional.of(build), Optional.of(new DebuggedTest(test, setup, symbols)));
    }

    /** The test that this game runs, if it is one. A test has no save file, and takes no live edits. */
    public Optional<TestCase> test() {
        return test.map(DebuggedTest::test);
    }

    Optional<GameSetup> testSetup() {
        return test.map(DebuggedTest::setup);
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    /** Empty for a cartridge that was opened without its source. */
    public Optional<ProjectBuild> build() {
        return build;
    }

    public Optional<SymbolIndex> symbols() {
        return test.map(DebuggedTest::symbols).or(() -> build.map(ProjectBuild::symbols));
    }

    GameBuild edition() {
        return edition;
    }

    public SymbolLookup names() {
        return names;
    }

    boolean hasValueNames() {
        return valueNames != null;
    }

    /** Computed on first use, which scans all of the source. Any thread may call this. */
    synchronized ValueNames valueNames() {
        if (valueNames == null) {
            valueNames = new ValueNames(cartridge.debugInfo(), symbols());
        }
        return valueNames;
    }

    /** The most bytes of its stack that a job of this kind can use, if that is proved. */
    public OptionalInt provedStack(String kind) {
        return symbols()
                .flatMap(index -> index.block(kind))
                .map(BlockFacts::stack)
                .orElse(OptionalInt.empty());
    }

    /** Whether the two cartridges are equal apart from their debug information. */
    public boolean hasSameProgram(LoadedGame other) {
        return cartridge.stripped().equals(other.cartridge.stripped());
    }
}
