package jobcon.vm.debug.reverse;

import java.util.Optional;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.CommandRejectedException;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.reverse.BackwardSearch.SeekTarget;
import jobcon.vm.debug.stepping.ControllerManager;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.debug.stepping.StepGoal;
import jobcon.vm.debug.stepping.StepPlanner;
import jobcon.vm.engine.Moment;
import jobcon.vm.session.GameSession;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the reverse-execution commands: seeks directly to a known moment, or runs a {@link BackwardSearch} to find one.
 */
public final class ReverseExecutor {
    private final GameSession cabinet;
    private final ControllerManager sessions;
    private final StepUndoStack footsteps;
    private final Runnable pause;
    private final Runnable moved;

    /** Valid only while the session is going backwards. Any stop or other command ends that state. */
    private @Nullable BackwardSearch lookback;

    public ReverseExecutor(
            GameSession cabinet, ControllerManager sessions, StepUndoStack footsteps, Runnable pause, Runnable moved) {
        this.cabinet = cabinet;
        this.sessions = sessions;
        this.footsteps = footsteps;
        this.pause = pause;
        this.moved = moved;
    }

    public void goTo(Moment moment) {
        footsteps.clear();
        seekTo(SeekTarget.of(moment, StopEvent.Reason.PAUSE, "Paused."));
    }

    public void step(ReverseStepKind back) throws CommandRejectedException {
        Optional<SeekTarget> undone = session().stepping() ? Optional.empty() : footsteps.undo(back);
        if (undone.isPresent()) {
            seekTo(undone.get());
            return;
        }
        switch (back) {
            case INSTRUCTION, LINE ->
                startSearch(from -> trail(new ReverseLineStep(session(), from, back == ReverseStepKind.LINE)));
            case TURN -> toTurn(JobSlots.NONE);
            case FRAME -> toFrame(cabinet.now().framesBegun() - 1);
        }
    }

    public void toTurn(int slot) throws CommandRejectedException {
        startSearch(from -> trail(new ReverseTurnStep(new StepPlanner(session()).jobIn(slot), session())));
    }

    public void toLastStop() throws CommandRejectedException {
        startSearch(from -> new ReverseContinueSearch(
                cabinet.recordedRun(),
                cabinet.now(),
                from.reason() == StopEvent.Reason.WATCHPOINT,
                sessions.replayControllerFactory()));
    }

    /** Runs the next slice of the current search. Returns false if there is no search. */
    public boolean continueSearch() {
        if (lookback == null || !session().goingBackwards()) {
            lookback = null;
            return false;
        }
        continueSearch(lookback);
        return true;
    }

    private void toFrame(int frame) throws CommandRejectedException {
        if (!session().stepping()) {
            requirePast();
            footsteps.clear();
            seekTo(SeekTarget.of(Moment.before(frame), StopEvent.Reason.STEP, "Frame " + frame + " is next."));
        }
    }

    private void startSearch(Search search) throws CommandRejectedException {
        if (!session().stepping()) {
            requirePast();
            pause.run();
            lookback = search.from(session().stop().orElseThrow());
            footsteps.clear();
            continueSearch(lookback);
        }
    }

    private void requirePast() throws CommandRejectedException {
        if (!cabinet.start().isBefore(cabinet.now())) {
            throw new CommandRejectedException("The history has nothing earlier.");
        }
    }

    private BackwardTraceSearch trail(BackwardTraceSearch.EndCondition tracker) {
        return new BackwardTraceSearch(cabinet.seeker(), cabinet.now(), tracker);
    }

    /** A long search moves the machine with it, so that the user sees the progress and can pause there. */
    private void continueSearch(BackwardSearch search) {
        Optional<SeekTarget> landing = search.search();
        if (landing.isPresent()) {
            seekTo(landing.get());
        } else if (!session().goingBackwards() || search.clearedFrom().isBefore(cabinet.now())) {
            seekTo(new SeekTarget(search.clearedFrom(), there -> there.resume(StepGoal.BACKWARDS)));
        }
    }

    private void seekTo(SeekTarget landing) {
        cabinet.goTo(landing.moment());
        sessions.afterSeek();
        landing.show().accept(session());
        moved.run();
    }

    private ExecutionController session() {
        return sessions.current();
    }

    @FunctionalInterface
    private interface Search {
        BackwardSearch from(StopEvent stop) throws CommandRejectedException;
    }
}
