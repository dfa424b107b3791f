package jobcon.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import jobcon.spec.file.AtomicFile;
import jobcon.spec.file.FileException;
import org.jspecify.annotations.Nullable;

/** Checks output paths before any work is done, so that neither a run nor an input is lost to a slip. */
final class Outputs {
    private Outputs() {}

    static void check(Collection<Path> inputs, @Nullable Path... outputs) throws FileException {
        List<Path> earlier = new ArrayList<>();
        for (Path output : outputs) {
            if (output == null) {
                continue;
            }
            if (Files.isDirectory(output)) {
                throw FileException.writing(output, "it is a folder");
            }
            if (!Files.isDirectory(output.toAbsolutePath().resolveSibling(""))) {
                throw FileException.writing(output, "its folder does not exist");
            }
            if (inputs.stream().anyMatch(input -> same(input, output))) {
                throw FileException.writing(output, "it is also an input");
            }
            if (Files.isRegularFile(output)
                    && output.toString().toLowerCase(Locale.ROOT).endsWith(".asm")) {
                throw FileException.writing(output, "it is a source, which would be lost");
            }
            if (earlier.stream().anyMatch(other -> same(other, output))) {
                throw FileException.writing(output, "it is given for two outputs");
            }
            checkWritable(output);
            earlier.add(output);
        }
    }

    /** Opening a pipe would wait for its reader, and then end its input. */
    private static void checkWritable(Path output) throws FileException {
        try {
            if (Files.isRegularFile(output) || !Files.exists(output)) {
                AtomicFile.open(output).close();
            }
        } catch (IOException refused) {
            throw FileException.writing(output, refused);
        }
    }

    private static boolean same(Path one, Path other) {
        try {
            if (Files.exists(one) && Files.exists(other)) {
                // A device such as /dev/null may be named twice.
                return Files.isSameFile(one, other) && Files.isRegularFile(one);
            }
            return AtomicFile.destination(one).equals(AtomicFile.destination(other));
        } catch (IOException nowhere) {
            return false;
        }
    }
}
