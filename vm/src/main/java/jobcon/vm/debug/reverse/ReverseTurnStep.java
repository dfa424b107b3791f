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

    ReverseTurnStep(int job, ExecutionController controller) {
        this.job = job;
        name = controller.jobs.describe(job);
        inItsTurn = controller.machine.runningSlot() == job;
    }

    @Override
    public boolean needsInstructions() {
        return false;
    }

    @Override
    public Optional<SeekTarget> onEvent(TraceEvent event) {
        if (event.slot() != job) {
            return Optional.empty();
        }
        if (event.kind() == EventKind.SPAWN) {
            return landing(event.moment(), "The job " + name + " has had no earlier turn. It is spawned here.");
        }
        if (event.kind() != EventKind.TURN || inItsTurn) {
            inItsTurn &= event.kind() != EventKind.TURN;
            return Optional.empty();
        }
        int frame = event.moment().frame();
        int cycle = event.moment().cycle() + MachineTiming.TURN_START_CYCLES;
        Moment first = cycle < MachineTiming.CYCLES_PER_FRAME ? new Moment(frame, cycle) : new Moment(frame + 1, 0);
        return landing(first, "It is the turn of " + name + ".");
    }

    private static Optional<SeekTarget> landing(Moment moment, String message) {
        return Optional.of(new SeekTarget(
                moment,
                controller -> controller.stopBefore(new StopRequest(
                        StopEvent.Reason.STEP, message, controller.source.startLevel(controller.machine.pc())))));
    }
}
