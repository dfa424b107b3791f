package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.Program;

/** The start of a block of code. */
sealed interface Opening {
    int address();

    /** {@code .main} or an {@code .interrupt}. */
    record Fixed(int address, String directive) implements Opening {}

    record Job(int address, JobKind kind) implements Opening {}

    record Proc(int address) implements Opening {}

    static List<Opening> entryPoints(Program program) {
        List<Opening> openings = new ArrayList<>();
        program.kinds().forEach(kind -> openings.add(new Job(kind.entry(), kind)));
        if (program.vblankHandler() != Program.NO_HANDLER) {
            openings.add(new Fixed(program.vblankHandler(), ".interrupt vblank"));
        }
        if (program.timerHandler() != Program.NO_HANDLER) {
            openings.add(new Fixed(program.timerHandler(), ".interrupt timer"));
        }
        openings.add(new Fixed(program.main(), ".main"));
        return openings;
    }
}
