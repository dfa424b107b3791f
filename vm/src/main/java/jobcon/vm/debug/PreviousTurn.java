package jobcon.vm.debug;

import java.util.Optional;
import jobcon.spec.machine.Timing;
import jobcon.vm.debug.Lookback.Landing;
import jobcon.vm.debug.Trail.Act;
import jobcon.vm.debug.Trail.Mark;
import jobcon.vm.history.Moment;

/** A step back to the first instruction of a job's previous turn or, if it has had none, to its spawn. */
final class PreviousTurn implements Trail.Tracker {
    private final int job;
    private final String name;
    private boolean inItsTurn;

    PreviousTurn(int job, Session session) {
        this.job = job;
        name = session.roster.describe(job);
        inItsTurn = session.machine.runningSlot() == job;
    }

    @Override
    public boolean needsInstructions() {
        return false;
    }

    @Override
    public Optional<Landing> passed(Mark mark) {
        if (mark.slot() != job) {
            return Optional.empty();
        }
        if (mark.act() == Act.SPAWN) {
            return landing(mark.moment(), "The job " + name + " has had no earlier turn. It is spawned here.");
        }
        if (mark.act() != Act.TURN || inItsTurn) {
            inItsTurn &= mark.act() != Act.TURN;
            return Optional.empty();
        }
        int frame = mark.moment().frame();
        int cycle = mark.moment().cycle() + Timing.TURN_START_CYCLES;
        Moment first = cycle < Timing.CYCLES_PER_FRAME ? new Moment(frame, cycle) : new Moment(frame + 1, 0);
        return landing(first, "It is the turn of " + name + ".");
    }

    private static Optional<Landing> landing(Moment moment, String message) {
        return Optional.of(new Landing(
                moment,
                session -> session.stopBefore(
                        new Halt(Stop.Reason.STEP, message, session.source.startLevel(session.machine.pc())))));
    }
}
