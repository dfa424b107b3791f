package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;

/** Builds scraps of code that are there for their bytes or names, and were never meant to pass the proofs. */
public final class Unproved {
    public static final Options OPTIONS = Options.DEFAULT.withAllowed(Set.copyOf(ProofKind.codes()));

    private Unproved() {}

    public static Assembly assemble(String source) {
        return new Assembler().assemble(Path.of("main.asm"), Sources.of(Map.of("main.asm", source)), OPTIONS);
    }

    /** A build's diagnostics, without the warnings of the proofs. */
    public static List<Diagnostic> diagnostics(Assembly assembly) {
        return assembly.diagnostics().stream()
                .filter(found ->
                        found.isError() || ProofKind.withCode(found.code()).isEmpty())
                .toList();
    }
}
