package jobcon.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that lasts for one input, for the readers that take a file. */
final class Scratch {
    interface Work {
        void in(Path folder) throws IOException;
    }

    private Scratch() {}

    static void use(Work work) {
        try {
            Path folder = Files.createTempDirectory("jobcon-fuzz").toRealPath();
            try {
                work.in(folder);
            } finally {
                delete(folder);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
