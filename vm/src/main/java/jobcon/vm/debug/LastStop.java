package jobcon.vm.debug;

import java.util.Optional;
import java.util.function.Function;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replay;
import org.jspecify.annotations.Nullable;

/**
 * Reverse continue: finds the last breakpoint or watchpoint hit before a moment. It replays the intervals between
 * keyframes, newest first, under a {@link Session} of its own.
 */
final class LastStop implements Lookback {
    private final RecordedRun past;
    private final Replay replay;
    private final Function<Machine, Session> sessions;
    private final Moment origin;
    private final boolean atWatchpoint;
    private Session scout;
    private Moment from;
    private Moment until;
    private @Nullable Landing found;

    /**
     * @param atWatchpoint whether the game is stopped at a watchpoint hit, which must not be found again
     * @param sessions attaches a session that has the breakpoints and watchpoints
     */
    LastStop(RecordedRun past, Moment origin, boolean atWatchpoint, Function<Machine, Session> sessions) {
        this.past = past;
        this.origin = Lookback.settled(origin);
        this.atWatchpoint = atWatchpoint;
        this.sessions = sessions;
        replay = new Replay(past);
        scout = sessions.apply(replay.machine());
        from = origin;
        until = origin;
        beginEarlierStretch();
    }

    @Override
    public Optional<Landing> search() {
        for (int left = scout.watching() ? TRACED_FRAMES_PER_SLICE : FRAMES_PER_SLICE; left > 0; left--) {
            if (replay.now().isBefore(until)) {
                replayFrame();
            } else if (found != null) {
                return Optional.of(found);
            } else if (past.start().isBefore(from)) {
                beginEarlierStretch();
            } else {
                return Optional.of(Landing.atStart(past.start()));
            }
        }
        return Optional.empty();
    }

    @Override
    public Moment clearedFrom() {
        return until;
    }

    private void beginEarlierStretch() {
        Keyframe keyframe = past.keyframeFor(new Moment(from.frame(), from.cycle() - 1));
        until = from;
        from = keyframe.moment();
        replay.jumpTo(keyframe);
        if (!replay.machine().equals(scout.machine)) {
            scout = sessions.apply(replay.machine());
        }
        scout.jumped();
    }

    private void replayFrame() {
        Moment next = Moment.before(replay.now().frame() + 1);
        while (!replay.runUndisturbedTo(next.isBefore(until) ? next : until)) {
            Stop stop = scout.stop().orElseThrow();
            int level = scout.shownLevel();
            Moment moment = Lookback.settled(replay.now());
            if (moment.isBefore(origin) || !atWatchpoint) {
                found = new Landing(moment, session -> session.arrivedAt(stop, level));
            }
            scout.go(null);
        }
    }
}
