package jobcon.vm.debug.reverse;

import java.util.Optional;
import java.util.function.Function;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;
import org.jspecify.annotations.Nullable;

/**
 * Reverse continue: finds the last breakpoint or watchpoint hit before a moment. It replays the intervals between
 * keyframes, newest first, under a {@link ExecutionController} of its own.
 */
final class ReverseContinueSearch implements BackwardSearch {
    private final RecordedRun past;
    private final Replayer replay;
    private final Function<Machine, ExecutionController> sessions;
    private final Moment origin;
    private final boolean atWatchpoint;
    private ExecutionController scout;
    private Moment from;
    private Moment until;
    private @Nullable SeekTarget found;

    /**
     * @param atWatchpoint whether the game is stopped at a watchpoint hit, which must not be found again
     * @param sessions attaches a session that has the breakpoints and watchpoints
     */
    ReverseContinueSearch(
            RecordedRun past, Moment origin, boolean atWatchpoint, Function<Machine, ExecutionController> sessions) {
        this.past = past;
        this.origin = BackwardSearch.normalized(origin);
        this.atWatchpoint = atWatchpoint;
        this.sessions = sessions;
        replay = new Replayer(past);
        scout = sessions.apply(replay.machine());
        from = origin;
        until = origin;
        beginEarlierStretch();
    }

    @Override
    public Optional<SeekTarget> search() {
        for (int left = scout.watching() ? TRACED_FRAMES_PER_SLICE : FRAMES_PER_SLICE; left > 0; left--) {
            if (replay.now().isBefore(until)) {
                replayFrame();
            } else if (found != null) {
                return Optional.of(found);
            } else if (past.start().isBefore(from)) {
                beginEarlierStretch();
            } else {
                return Optional.of(SeekTarget.atStart(past.start()));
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
        scout.afterSeek();
    }

    private void replayFrame() {
        Moment next = Moment.before(replay.now().frame() + 1);
        while (!replay.runWithoutInterventionsTo(next.isBefore(until) ? next : until)) {
            StopEvent stop = scout.stop().orElseThrow();
            int level = scout.shownLevel();
            Moment moment = BackwardSearch.normalized(replay.now());
            if (moment.isBefore(origin) || !atWatchpoint) {
                found = new SeekTarget(moment, session -> session.restoreStop(stop, level));
            }
            scout.resume(null);
        }
    }
}
