package jobcon.ide.workspace;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import jobcon.assembler.Assembly;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.spec.cart.Cartridge;

/** One build, and the texts that it was made from. Its index is already computed. */
public final class Build {
    /** How the built text of a file maps to one version of its buffer. */
    private record Drift(long version, LineMap lines) {}

    private final Path main;
    private final Assembly assembly;
    private final SymbolIndex symbols;
    private final Map<Path, Supplier<String>> sources;
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<Path, Drift> drifts = new ConcurrentHashMap<>();

    Build(Path main, Assembly assembly, Map<Path, Supplier<String>> sources) {
        this.main = main;
        this.assembly = assembly;
        this.symbols = assembly.symbols();
        this.sources = Map.copyOf(sources);
    }

    public Path main() {
        return main;
    }

    public Assembly assembly() {
        return assembly;
    }

    public SymbolIndex symbols() {
        return symbols;
    }

    /** The cartridge, unless there was an error. */
    public Optional<Cartridge> cartridge() {
        return assembly.cartridge();
    }

    /** The text of a file as it was built; nothing for the library's, and for one that the build did not read. */
    public Optional<String> text(Path file) {
        return Optional.ofNullable(sources.get(file)).map(source -> texts.computeIfAbsent(file, key -> source.get()));
    }

    /** Whether this build's lines and columns hold for a buffer as it stands. */
    public boolean isCurrent(Buffer buffer) {
        return text(buffer.path()).map(buffer.text()::equals).orElse(true);
    }

    /** Where a line of this build is in the buffer now, unless it has been deleted. */
    public OptionalInt lineNow(Buffer buffer, int builtLine) {
        return isCurrent(buffer) ? OptionalInt.of(builtLine) : drift(buffer).newLine(builtLine);
    }

    /** Where a line of the buffer was in this build, unless it was written since. */
    public OptionalInt lineThen(Buffer buffer, int line) {
        return isCurrent(buffer) ? OptionalInt.of(line) : drift(buffer).oldLine(line);
    }

    private LineMap drift(Buffer buffer) {
        Drift drift = drifts.get(buffer.path());
        if (drift == null || drift.version() != buffer.version()) {
            drift = new Drift(buffer.version(), new LineMap(text(buffer.path()).orElseThrow(), buffer.text()));
            drifts.put(buffer.path(), drift);
        }
        return drift.lines();
    }
}
