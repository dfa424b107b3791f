package jobcon.vm.debug;

import org.jspecify.annotations.Nullable;

/** Runs to the first instruction of a job's next turn. */
final class NextTurn implements Goal {
    private final int job;
    private final Roster roster;
    private final SourceMap source;
    private boolean begun;

    NextTurn(int job, Roster roster, SourceMap source) {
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
    public @Nullable Halt reached(int pc) {
        return begun
                ? new Halt(Stop.Reason.STEP, "It is the turn of " + roster.describe(job) + ".", source.startLevel(pc))
                : null;
    }
}
