package jobcon.ide.service.build;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import jobcon.assembler.Assembly;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.text.LineMap;
import jobcon.spec.cart.Cartridge;

/** The result of one build, with the source texts that it was made from. Its symbol index is precomputed. */
public final class ProjectBuild {
    /** The cached line mapping from a file's built text to one version of its buffer. */
    private record Mapping(long version, LineMap lines) {}

    private final Path main;
    private final Assembly assembly;
    private final SymbolIndex symbols;
    private final Map<Path, Supplier<String>> sources;
    private final Map<Path, String> texts = new ConcurrentHashMap<>();
    private final Map<Path, Mapping> mappings = new ConcurrentHashMap<>();

    ProjectBuild(Path main, Assembly assembly, Map<Path, Supplier<String>> sources) {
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
