package jobcon.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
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
            earlier.add(output);
        }
    }

    private static boolean same(Path one, Path other) {
        try {
            // A device such as /dev/null may be named twice.
            return Files.isSameFile(one, other) && (Files.isRegularFile(one) || !Files.exists(one));
        } catch (IOException missing) {
            return one.toAbsolutePath()
                    .normalize()
                    .equals(other.toAbsolutePath().normalize());
        }
    }
}
