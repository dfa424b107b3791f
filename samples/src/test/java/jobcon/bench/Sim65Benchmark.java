package jobcon.bench;

import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The sieve on cc65's simulator. */
@State(Scope.Thread)
public class Sim65Benchmark {
    /** Enough that starting the process does not count. */
    private static final int SIEVES = 1000;

    private static final String OBJECT = "target/sieve-6502.o";
    private static final String PROGRAM = "target/sieve-6502";

    @Setup
    public void assemble() throws IOException, InterruptedException {
        Cc65.run(
                "ca65",
                "-D",
                "SIEVES=" + SIEVES,
                "-o",
                OBJECT,
                Workloads.FOLDER.resolve("sieve-6502.s").toString());
        Cc65.run("cl65", "-t", "sim6502", "-o", PROGRAM, OBJECT);
    }

    @Benchmark
    @OperationsPerInvocation(SIEVES)
    public void sieve() throws IOException, InterruptedException {
        Cc65.run("sim65", PROGRAM);
    }
}
