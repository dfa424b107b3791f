package jobcon.vm.debug.reverse;

import java.util.Optional;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.reverse.BackwardSearch.SeekTarget;
import jobcon.vm.debug.reverse.BackwardTraceSearch.EventKind;
import jobcon.vm.debug.reverse.BackwardTraceSearch.TraceEvent;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.engine.Moment;

/** A step back to the first instruction of a job's previous turn or, if it has had none, to its spawn. */
final class ReverseTurnStep implements BackwardTraceSearch.EndCondition {
    private final int job;
    private final String name;
    private boolean inItsTurn;

    ReverseTurnStep(int job, ExecutionController session) {
        this.job = job;
        name = session.roster.describe(job);
        inItsTurn = session.machine.runningSlot() == job;
    }

    @Override
    public boolean needsInstructions() {
        return false;
    }

    @Override
    public Optional<SeekTarget> onEvent(TraceEvent mark) {
        if (mark.slot() != job) {
            return Optional.empty();
        }
        if (mark.act() == EventKind.SPAWN) {
            return landing(mark.moment(), "The job " + name + " has had no earlier turn. It is spawned here.");
        }
        if (mark.act() != EventKind.TURN || inItsTurn) {
            inItsTurn &= mark.act() != EventKind.TURN;
            return Optional.empty();
        }
        int frame = mark.moment().frame();
        int cycle = mark.moment().cycle() + MachineTiming.TURN_START_CYCLES;
        Moment first = cycle < MachineTiming.CYCLES_PER_FRAME ? new Moment(frame, cycle) : new Moment(frame + 1, 0);
        return landing(first, "It is the turn of " + name + ".");
    }

    private static Optional<SeekTarget> landing(Moment moment, String message) {
        return Optional.of(new SeekTarget(
                moment,
                session -> session.stopBefore(new StopRequest(
                        StopEvent.Reason.STEP, message, session.source.startLevel(session.machine.pc())))));
    }
}
