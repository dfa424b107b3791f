package jobcon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import jobcon.assembler.Assembler;
import jobcon.assembler.prove.Trial;
import jobcon.spec.cart.Cartridge;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class BuildBenchmark {
    private static final int KINDS = 256;
    private static final String SHARED = """
            .struct walker
            .var dx: word
            .var hp: byte
            .end
            .var score: word
            .main
            spawn creature_0
            @frame: wait
            dispatch
            jmp @frame
            .end
            """;

    private final String source = fullRom();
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

    private static String fullRom() {
        try {
            String creature = Files.readString(Workloads.FOLDER.resolve("creature.inc"));
            StringBuilder text = new StringBuilder(SHARED);
            for (int kind = 0; kind < KINDS; kind++) {
                text.append(creature.replace("NUMBER", Integer.toString(kind))
                        .replace("NEXT", Integer.toString((kind + 1) % KINDS)));
            }
            return text.toString();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
