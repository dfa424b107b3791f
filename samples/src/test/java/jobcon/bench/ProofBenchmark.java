package jobcon.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.Assembler;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Layout;
import jobcon.assembler.model.DeepStack;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Unit;
import jobcon.assembler.prove.Facts;
import jobcon.assembler.prove.Prover;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;
import jobcon.spec.cart.Cartridge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class ProofBenchmark {
    private static final int KINDS = 256;

    private final String source = Creatures.SHARED + Creatures.copies("creature.inc", 0, KINDS, KINDS);
    private final LaidOut program = DeepStack.call(() -> layOut(source));

    /** The proofs included. */
    @Benchmark
    public Cartridge build() {
        return Assembler.assemble(source).orThrow();
    }

    public record Proved(List<Diagnostic> diagnostics, Facts facts) {}

    @Benchmark
    public Proved prove() {
        return DeepStack.call(() -> {
            Prover prover = new Prover(program);
            Problems problems = new Problems();
            prover.report(problems, Set.of());
            return new Proved(problems.inSourceOrder(), prover.facts());
        });
    }

    private static LaidOut layOut(String source) {
        Unit unit = new Unit();
        Problems problems = new Problems();
        FileFinder files = new FileFinder(Sources.of(Map.of("main.asm", source)), List.of(), new Problems());
        new Expander(unit, files, new LineParser(), problems).run(Path.of("main.asm"), Map.of());
        return Layout.run(unit.build(), problems).program().orElseThrow();
    }
}
