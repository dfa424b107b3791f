package jobcon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Sources;

/** Builds and proves Nightspire, from its files to a cartridge. */
final class Rebuilds {
    private static final Path EDITED = Path.of("druaga", "body.asm");

    private final Assembler kept = new Assembler();
    private final String original = read(EDITED);
    private int edits;

    /** Each edit is new text, and changes the length of an early instruction, so most addresses move. */
    Assembly afterAnEdit() {
        edits++;
        String line = "mov a, " + (edits % 2 == 0 ? "0" : "[RANDOM]") + " ; edit " + edits;
        byte[] edited = original.replaceFirst("mov +a, 0\\b", line).getBytes(StandardCharsets.UTF_8);
        return build(kept, Sources.disk().with(Map.of(EDITED, edited)));
    }

    /** What the IDE does at each pause in typing. */
    SymbolIndex indexedAfterAnEdit() {
        return afterAnEdit().symbols();
    }

    Assembly fromNothing() {
        return build(new Assembler(), Sources.disk());
    }

    /** In the game's assembly and music, and in the library files that it includes. */
    static int linesOfCode() {
        Assembly assembly = Assembler.assemble(Nightspire.SOURCE);
        return Creatures.linesOfCode(Stream.concat(
                assembly.symbols().files().stream()
                        .filter(file -> file.path().toString().endsWith(".asm"))
                        .flatMap(file -> file.lines().stream()),
                assembly.files().stream()
                        .filter(file -> file.toString().endsWith(".mml"))
                        .flatMap(file -> read(file).lines())));
    }

    private static Assembly build(Assembler assembler, Sources sources) {
        Assembly assembly = assembler.assemble(Nightspire.SOURCE, sources, Options.DEFAULT);
        assembly.orThrow();
        return assembly;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
