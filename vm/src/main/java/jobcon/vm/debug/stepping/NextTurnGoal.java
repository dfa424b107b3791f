package jobcon.vm.debug.stepping;

import jobcon.vm.debug.breakpoints.SourceMap;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/** Runs to the first instruction of a job's next turn. */
final class NextTurnGoal implements StepGoal {
    private final int job;
    private final JobStatistics roster;
    private final SourceMap source;
    private boolean begun;

    NextTurnGoal(int job, JobStatistics roster, SourceMap source) {
        this.job = job;
        this.roster = roster;
        this.source = source;
    }

    @Override
    public int job() {
        return job;
    }

    @Override
    public void turnBegins(int slot) {
        begun = slot == job;
    }

    @Override
    public @Nullable StopRequest reached(int pc) {
        return begun
                ? new StopRequest(
                        StopEvent.Reason.STEP, "It is the turn of " + roster.describe(job) + ".", source.startLevel(pc))
                : null;
    }
}
