package jobcon.vm.core;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.Cartridge;

/** Assembles programs that deliberately break the rules that the proofs check. */
final class Programs {
    private static final Options UNPROVED = Options.DEFAULT.withAllowed(Set.copyOf(ProofKind.codes()));

    private Programs() {}

    static Cartridge unproved(String source) {
        return new Assembler()
                .assemble(Path.of("main.asm"), Sources.of(Map.of("main.asm", source)), UNPROVED)
                .orThrow();
    }
}
