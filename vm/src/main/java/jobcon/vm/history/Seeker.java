package jobcon.vm.history;

import java.util.ArrayList;
import java.util.List;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;

/**
 * Random access to the moments of a recorded run. The start of each recently replayed frame is cached, so stepping backwards frame by frame replays each frame only once.
 */
public final class Seeker {
    private final RecordedRun past;
    private final Replay replay;
    private final List<Keyframe> recent = new ArrayList<>();

    public Seeker(RecordedRun past) {
        this(past, new Replay(past));
    }

    private Seeker(RecordedRun past, Replay replay) {
        this.past = past;
        this.replay = replay;
    }

    /** A seeker for another run that reuses this seeker's machine, since decoding a program costs more than a seek. */
    public Seeker movedTo(RecordedRun other) {
        return new Seeker(other, new Replay(other, replay.machine()));
    }

    public RecordedRun past() {
        return past;
    }

    /** The machine at the nearest moment that can be revisited. */
    public Keyframe at(Moment moment) {
        return Keyframe.of(replayFrom(moment).machine());
    }

    /** A replay positioned at a moment. The caller may probe, trace and run the replay until the next seek. */
    public Replay replayFrom(Moment wanted) {
        Moment moment = past.clamp(wanted);
        Keyframe from = past.keyframeFor(moment);
        int known = RecordedRun.countUpTo(recent, moment);
        if (known > 0 && from.moment().isBefore(recent.get(known - 1).moment())) {
            from = recent.get(known - 1);
        }
        replay.observe(Seeker::leaveAlone);
        replay.jumpTo(from);
        if (from.moment().frame() < moment.frame()) {
            recent.clear();
            int first = Math.max(from.moment().frame() + 1, moment.frame() - History.KEYFRAME_INTERVAL);
            for (int frame = first; frame <= moment.frame(); frame++) {
                replay.runTo(Moment.before(frame));
                recent.add(Keyframe.of(replay.machine()));
            }
        }
        replay.runTo(moment);
        return replay;
    }

    private static void leaveAlone(Machine machine) {
        DebugPort port = machine.debugPort();
        port.attach(Probe.NONE);
        port.trace(false);
    }
}
