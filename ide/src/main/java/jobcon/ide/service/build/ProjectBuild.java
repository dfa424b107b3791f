package jobcon.ide.service.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;
import jobcon.assembler.TestAssembly;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.text.LineMap;
import jobcon.spec.cart.Cartridge;

/** The result of one build, with the source texts that it was made from. Its symbol index is precomputed. */
public final class ProjectBuild {
    /** The cached line mapping from a file's built text to one version of its buffer. */
    private record Mapping(long version, LineMap lines) {}

    private final Path main;
    private final Assembly assembly;
    private final Optional<TestAssembly> tests;
    private final SymbolIndex symbols;
    private final Map<Path, Supplier<String>> sources;
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<Path, Mapping> mappings = new ConcurrentHashMap<>();

    ProjectBuild(Path main, Assembly assembly, Optional<TestAssembly> tests, Map<Path, Supplier<String>> sources) {
        this.main = main;
        this.assembly = assembly;
        this.tests = tests;
        this.symbols = tests.map(TestAssembly::symbols).orElseGet(assembly::symbols);
        this.sources = Map.copyOf(sources);
    }

    public Path main() {
        return main;
    }

    public Assembly assembly() {
        return assembly;
    }

    /** Empty if the project has no tests. An error in them does not keep the game from its cartridge. */
    public Optional<TestAssembly> tests() {
        return tests;
    }

    /** Those of the game and of its tests. A library that has tests needs no {@code .main}. */
    public List<Diagnostic> diagnostics() {
        if (tests.isEmpty()) {
            return assembly.diagnostics();
        }
        // The build of the tests covers the game too, but an error in a test stops it before the proofs.
        List<Diagnostic> all = tests.get().diagnostics();
        Set<String> known = all.stream().map(Diagnostic::headline).collect(Collectors.toSet());
        Stream<Diagnostic> missed = assembly.diagnostics().stream()
                .filter(found -> tests.get().isOfGame() && !isUnused(found) && !known.contains(found.headline()));
        return Stream.concat(missed, all.stream()).toList();
    }

    /**
     * The diagnostics for a newer build of the game, until its tests are built too. Those that depend on the tests are
     * kept from this build. Empty for a library, whose diagnostics all do.
     */
    Optional<List<Diagnostic>> diagnosticsWith(Assembly newer) {
        if (tests.isEmpty()) {
            return Optional.of(newer.diagnostics());
        }
        if (!tests.get().isOfGame()) {
            return Optional.empty();
        }
        Set<String> ofGame = Stream.concat(assembly.diagnostics().stream(), newer.diagnostics().stream())
                .map(Diagnostic::headline)
                .collect(Collectors.toSet());
        Stream<Diagnostic> kept =
                diagnostics().stream().filter(found -> isUnused(found) || !ofGame.contains(found.headline()));
        return Optional.of(Stream.concat(newer.diagnostics().stream().filter(found -> !isUnused(found)), kept)
                .toList());
    }

    /** Only the tests' build can tell whether a name is unused, since a test may use it. */
    private static boolean isUnused(Diagnostic found) {
        return found.code().equals("unused");
    }

    /** Every file that the game and its tests read or looked for. */
    public Set<Path> files() {
        return tests.map(TestAssembly::files).orElseGet(assembly::files);
    }

    /** The names of the game and of its tests. */
    public SymbolIndex symbols() {
        return symbols;
    }

    /** The cartridge, unless there was an error. */
    public Optional<Cartridge> cartridge() {
        return assembly.cartridge();
    }

    /** The text of a file as it was built; empty for a library file or a file that the build did not read. */
    public Optional<String> text(Path file) {
        return Optional.ofNullable(sources.get(file)).map(source -> texts.computeIfAbsent(file, key -> source.get()));
    }

    /** Whether this build's lines and columns are valid for a buffer's current text. */
    public boolean isCurrent(TextBuffer buffer) {
        return text(buffer.path()).map(buffer.text()::equals).orElse(true);
    }

    /** Maps a line of this build to the buffer's current text; empty if the line has been deleted. */
    public OptionalInt currentLine(TextBuffer buffer, int builtLine) {
        return isCurrent(buffer) ? OptionalInt.of(builtLine) : mapping(buffer).newLine(builtLine);
    }

    /** Maps a line of the buffer to this build; empty if the line was added since. */
    public OptionalInt builtLine(TextBuffer buffer, int line) {
        return isCurrent(buffer) ? OptionalInt.of(line) : mapping(buffer).oldLine(line);
    }

    private LineMap mapping(TextBuffer buffer) {
        Mapping mapping = mappings.get(buffer.path());
        if (mapping == null || mapping.version() != buffer.version()) {
            mapping = new Mapping(
                    buffer.version(), new LineMap(text(buffer.path()).orElseThrow(), buffer.text()));
            mappings.put(buffer.path(), mapping);
        }
        return mapping.lines();
    }
}
