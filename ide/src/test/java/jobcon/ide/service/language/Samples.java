package jobcon.ide.service.language;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads the assembly sources of the samples and the standard library. */
public final class Samples {
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    public static final Path LIBRARY = ROOT.resolve("assembler/src/main/resources/std");
    public static final Path SWARM = ROOT.resolve("samples/swarm/main.asm");

    private Samples() {}

    public static List<Path> sources(Path folder, int depth) {
        try (Stream<Path> files = Files.walk(folder, depth)) {
            return files.filter(file -> file.toString().endsWith(".asm"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
