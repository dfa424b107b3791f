package jobcon.bench;

import jobcon.assembler.Assembler;
import jobcon.assembler.prove.Trial;
import jobcon.spec.cart.Cartridge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class ProofBenchmark {
    private static final int KINDS = 256;

    private final String source = Creatures.SHARED + Creatures.copies("creature.inc", 0, KINDS, KINDS);
    private final Trial trial = Trial.of(source);

    /** The proofs included. */
    @Benchmark
    public Cartridge build() {
        return Assembler.assemble(source).orThrow();
    }

    @Benchmark
    public Trial.Verdict prove() {
        return trial.prove();
    }
}
