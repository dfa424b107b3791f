package jobcon.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.file.AtomicFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import org.jspecify.annotations.Nullable;

/** Validates output paths before any work is done, so that a typo neither wastes a run nor overwrites an input. */
final class OutputPathCheck {
    private final Collection<Path> inputs;
    private final List<Path> earlier = new ArrayList<>();

    OutputPathCheck(Collection<Path> inputs) {
        this.inputs = inputs;
    }

    /** Checks one more output of the command; null stands for an option that was not given. */
    void check(OutputKind kind, @Nullable Path output) throws FileException {
        if (output == null) {
            return;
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
        if (earlier.stream().anyMatch(other -> same(other, output))) {
            throw FileException.writing(output, "it is given for two outputs");
        }
        kind.checkMayReplace(output);
        checkWritable(output);
        earlier.add(output);
    }

    /** Whether a file is an input or an earlier output. */
    boolean isTaken(Path file) {
        return Stream.concat(inputs.stream(), earlier.stream()).anyMatch(other -> same(other, file));
    }

    /** Skips pipes: opening one would block until it has a reader, and closing it would send end-of-file. */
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
