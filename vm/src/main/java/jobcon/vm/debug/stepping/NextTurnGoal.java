package jobcon.vm.debug.stepping;

import jobcon.vm.debug.breakpoints.SourceMap;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.StopEvent;
import org.jspecify.annotations.Nullable;

/** Runs to the first instruction of a job's next turn. */
final class NextTurnGoal implements StepGoal {
    private final int job;
    private final JobStatistics jobs;
    private final SourceMap source;
    private boolean begun;

    NextTurnGoal(int job, JobStatistics jobs, SourceMap source) {
        this.job = job;
        this.jobs = jobs;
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
                        StopEvent.Reason.STEP, "It is the turn of " + jobs.describe(job) + ".", source.startLevel(pc))
                : null;
    }
}
