package jobcon.vm.debug;

import java.util.Optional;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.Lookback.Landing;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.history.Moment;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the reverse-execution commands: seeks directly to a known moment, or runs a {@link Lookback} to find one.
 */
final class Backtracker {
    private final Cabinet cabinet;
    private final Sessions sessions;
    private final Footsteps footsteps;
    private final Runnable pause;
    private final Runnable moved;

    /** Valid only while the session is going backwards. Any stop or other command ends that state. */
    private @Nullable Lookback lookback;

    Backtracker(Cabinet cabinet, Sessions sessions, Footsteps footsteps, Runnable pause, Runnable moved) {
        this.cabinet = cabinet;
        this.sessions = sessions;
        this.footsteps = footsteps;
        this.pause = pause;
        this.moved = moved;
    }

    void goTo(Moment moment) {
        footsteps.clear();
        land(Landing.of(moment, Stop.Reason.PAUSE, "Paused."));
    }

    void step(Back back) throws Refusal {
        Optional<Landing> undone = session().stepping() ? Optional.empty() : footsteps.undo(back);
        if (undone.isPresent()) {
            land(undone.get());
            return;
        }
        switch (back) {
            case INSTRUCTION, LINE -> lookBack(from -> trail(new BackStride(session(), from, back == Back.LINE)));
            case TURN -> toTurn(Slots.NONE);
            case FRAME -> toFrame(cabinet.now().framesBegun() - 1);
        }
    }

    void toTurn(int slot) throws Refusal {
        lookBack(from -> trail(new PreviousTurn(new Steps(session()).jobIn(slot), session())));
    }

    void toLastStop() throws Refusal {
        lookBack(from -> new LastStop(
                cabinet.past(), cabinet.now(), from.reason() == Stop.Reason.WATCHPOINT, sessions.scouts()));
    }

    /** Runs the next slice of the current search. Returns false if there is no search. */
    boolean searchOn() {
        if (lookback == null || !session().goingBackwards()) {
            lookback = null;
            return false;
        }
        searchOn(lookback);
        return true;
    }

    private void toFrame(int frame) throws Refusal {
        if (!session().stepping()) {
            requirePast();
            footsteps.clear();
            land(Landing.of(Moment.before(frame), Stop.Reason.STEP, "Frame " + frame + " is next."));
        }
    }

    private void lookBack(Search search) throws Refusal {
        if (!session().stepping()) {
            requirePast();
            pause.run();
            lookback = search.from(session().stop().orElseThrow());
            footsteps.clear();
            searchOn(lookback);
        }
    }

    private void requirePast() throws Refusal {
        if (!cabinet.start().isBefore(cabinet.now())) {
            throw new Refusal("The history has nothing earlier.");
        }
    }

    private Trail trail(Trail.Tracker tracker) {
        return new Trail(cabinet.seeker(), cabinet.now(), tracker);
    }

    /** A long search moves the machine with it, so that the user sees the progress and can pause there. */
    private void searchOn(Lookback search) {
        Optional<Landing> landing = search.search();
        if (landing.isPresent()) {
            land(landing.get());
        } else if (!session().goingBackwards() || search.clearedFrom().isBefore(cabinet.now())) {
            land(new Landing(search.clearedFrom(), there -> there.go(Goal.BACKWARDS)));
        }
    }

    private void land(Landing landing) {
        cabinet.goTo(landing.moment());
        sessions.jumped();
        landing.show().accept(session());
        moved.run();
    }

    private Session session() {
        return sessions.current();
    }

    @FunctionalInterface
    private interface Search {
        Lookback from(Stop stop) throws Refusal;
    }
}
