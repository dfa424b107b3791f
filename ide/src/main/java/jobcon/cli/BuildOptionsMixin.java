package jobcon.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.Options;
import jobcon.assembler.facts.ProofKind;
import jobcon.ide.service.files.GamePaths;
import picocli.CommandLine.Option;

/** The options of every subcommand that builds a source. */
final class BuildOptionsMixin {
    private static final List<String> PROOFS = ProofKind.codes();

    @Option(names = "-I", paramLabel = "DIR", description = "Look for includes and assets in DIR too.")
    List<Path> includePath = new ArrayList<>();

    @Option(
            names = "-D",
            paramLabel = "NAME=V",
            mapFallbackValue = "1",
            description = "Define a constant; 1 if no value is given.")
    Map<String, String> defines = new LinkedHashMap<>();

    @Option(
            names = "--allow",
            paramLabel = "CODE",
            split = ",",
            completionCandidates = ProofCodes.class,
            description = "Make a proof's errors warnings.")
    List<String> allowed = new ArrayList<>();

    void checkApplyTo(Path game) {
        if (!arguments().isEmpty() && GamePaths.isCartridge(GamePaths.file(game))) {
            throw new UsageException("-I, -D and --allow apply to a source, and " + game + " is a cartridge");
        }
    }

    /** The same options, for another command line. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        includePath.forEach(folder -> words.addAll(List.of("-I", folder.toString())));
        defines.forEach((name, value) -> words.addAll(List.of("-D", name + "=" + value)));
        allowed.forEach(code -> words.addAll(List.of("--allow", code)));
        return words;
    }

    Options options() {
        for (String code : allowed) {
            if (!PROOFS.contains(code)) {
                throw new UsageException("--allow takes one of " + String.join(", ", PROOFS) + ", not " + code);
            }
        }
        return new Options(includePath, defines, false, Set.copyOf(allowed));
    }

    static final class ProofCodes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return PROOFS.iterator();
        }
    }
}
