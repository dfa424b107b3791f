package jobcon.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Sources;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A project of 10,000 lines: built again after an edit to one, and as 6502 assembly by {@code cl65}. */
@State(Scope.Thread)
public class RebuildBenchmark {
    private static final int FILES = 12;
    private static final int KINDS_PER_FILE = 10;
    private static final int KINDS = FILES * KINDS_PER_FILE;
    private static final int DATA_LINES = 760;
    private static final Path PEER_FOLDER = Path.of("target/rebuild-6502");

    private final Assembler assembler = new Assembler();
    private final Map<String, String> files = project("creature.inc", Creatures.SHARED);
    private final String edited = files.get("part0.asm");
    private int edits;

    @Setup
    public void writePeerProject() throws IOException {
        Files.createDirectories(PEER_FOLDER);
        for (Map.Entry<String, String> file :
                project("creature-6502.inc", Creatures.read("creatures-6502.s")).entrySet()) {
            Files.writeString(PEER_FOLDER.resolve(file.getKey()), file.getValue());
        }
    }

    /** Each edit is new text, and changes the length of an early instruction, so nearly every address moves. */
    @Benchmark
    public SymbolIndex rebuild() {
        edits++;
        files.put("part0.asm", edited.replaceFirst("x, 20", "x, " + (edits % 2 == 0 ? 20 : 1000) + " ; edit " + edits));
        Assembly assembly = assembler.assemble(Path.of("main.asm"), Sources.of(files), Options.DEFAULT);
        assembly.orThrow();
        return assembly.symbols();
    }

    @Benchmark
    public void cl65() throws IOException, InterruptedException {
        Cc65.run(
                "cl65",
                "-t",
                "none",
                "-o",
                PEER_FOLDER.resolve("game").toString(),
                PEER_FOLDER.resolve("main.asm").toString());
    }

    /** Both assemblers spell {@code .include} and {@code .byte} alike. */
    static Map<String, String> project(String template, String shared) {
        Map<String, String> files = new HashMap<>();
        StringBuilder main = new StringBuilder(shared);
        for (int part = 0; part < FILES; part++) {
            files.put(
                    "part" + part + ".asm",
                    Creatures.copies(template, part * KINDS_PER_FILE, (part + 1) * KINDS_PER_FILE, KINDS));
            main.append(".include \"part").append(part).append(".asm\"\n");
        }
        for (int line = 0; line < DATA_LINES; line++) {
            int first = line;
            main.append(IntStream.range(0, 8)
                    .mapToObj(i -> Integer.toString((first + i * 31) % 256))
                    .collect(Collectors.joining(", ", "row" + line + ": .byte ", "\n")));
        }
        files.put("main.asm", main.toString());
        return files;
    }
}
