package jobcon.vm.debug.stepping;

import java.util.List;
import jobcon.vm.debug.breakpoints.LineEntryPoint;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/** Run to cursor: ends when any code, in a job or not, enters a line. */
final class RunToCursorGoal implements StepGoal {
    private final List<LineEntryPoint> entries;
    private int running = -1;

    RunToCursorGoal(List<LineEntryPoint> entries) {
        this.entries = entries;
    }

    @Override
    public void before(int pc) {
        running = pc;
    }

    @Override
    public void after() {
        for (LineEntryPoint entry : entries) {
            entry.ran(running);
        }
        running = -1;
    }

    @Override
    public @Nullable StopRequest reached(int pc) {
        for (LineEntryPoint entry : entries) {
            if (entry.enteredAt(pc)) {
                return new StopRequest(StopEvent.Reason.STEP, "Reached the cursor.", entry.level);
            }
        }
        return null;
    }
}
