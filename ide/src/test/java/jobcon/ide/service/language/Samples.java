package jobcon.ide.service.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads the assembly sources of the samples and the standard library. */
final class Samples {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path LIBRARY = ROOT.resolve("assembler/src/main/resources/std");
    static final Path SWARM = ROOT.resolve("samples/swarm/main.asm");

    private Samples() {}

    static List<Path> sources(Path folder, int depth) {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.filter(file -> file.toString().endsWith(".asm"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
