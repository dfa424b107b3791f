package jobcon.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the project's own files for a search to start from. The working folder is the module's. */
final class Seeds {
    private static final Path PROJECT = Path.of("..");

    private Seeds() {}

    /** Writes the seeds of the target {@code args[0]} into the folder {@code args[1]}. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        List<byte[]> seeds = Target.named(args[0]).seeds();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }

    /** The contents of the files under a folder of the project whose names have this ending. */
    static List<byte[]> files(String folder, String ending) {
        return paths(folder, ending).stream().map(Seeds::read).toList();
    }

    static List<Path> paths(String folder, String ending) {
        Path top = PROJECT.resolve(folder);
        if (!Files.exists(top)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(file -> file.toString().endsWith(ending) && Files.isRegularFile(file))
                    .filter(file -> !top.relativize(file).startsWith("target"))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
