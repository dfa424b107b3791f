package jobcon.vm.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Run to cursor: ends when any code, in a job or not, enters a line. */
final class RunTo implements Goal {
    private final List<Entrance> entrances;
    private int running = -1;

    RunTo(List<Entrance> entrances) {
        this.entrances = entrances;
    }

    @Override
    public void before(int pc) {
        running = pc;
    }

    @Override
    public void after() {
        for (Entrance entrance : entrances) {
            entrance.ran(running);
        }
        running = -1;
    }

    @Override
    public @Nullable Halt reached(int pc) {
        for (Entrance entrance : entrances) {
            if (entrance.enteredAt(pc)) {
                return new Halt(Stop.Reason.STEP, "Reached the cursor.", entrance.level);
            }
        }
        return null;
    }
}
