package jobcon.bench;

import java.nio.file.Path;
import jobcon.assembler.Assembler;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** The programs that the benchmarks run. */
final class Workloads {
    static final Path FOLDER = Path.of("src", "test", "resources", "bench");

    private Workloads() {}

    static Machine machine(String source) {
        return new Machine(Assembler.assemble(FOLDER.resolve(source)).orThrow());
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
}
