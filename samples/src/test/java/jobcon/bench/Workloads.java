package jobcon.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** The programs that the benchmarks run. */
final class Workloads {
    static final Path FOLDER = Path.of("src", "test", "resources", "bench");

    private Workloads() {}

    static Machine machine(String source) {
        return machine(source, Map.of());
    }

    static Machine machine(String source, Map<String, String> defines) {
        Options options = Options.DEFAULT.withDefines(defines);
        return new Machine(new Assembler()
                .assemble(FOLDER.resolve(source), Sources.disk(), options)
                .orThrow());
    }

    /** Runs until the program writes DEBUG_EXIT, which must say that all went well. */
    static Machine runToExit(Machine machine) {
        Outcome outcome;
        do {
            outcome = machine.runFrame(FrameInput.NONE);
        } while (outcome == Outcome.FRAME_DONE);
        if (outcome != Outcome.EXIT || machine.exitValue() != 0) {
            throw new IllegalStateException(
                    machine.fault().map(FaultReport::text).orElse("the result is wrong"));
        }
        return machine;
    }

    /** What the JVM counts over some frames, after as many again have loaded the classes. */
    static long bytesAllocated(Machine machine, int frames) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < frames; i++) {
                machine.runFrame(FrameInput.NONE);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        return allocated;
    }
}
