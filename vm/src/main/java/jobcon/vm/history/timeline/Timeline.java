package jobcon.vm.history.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.vm.history.Divergence;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;

/**
 * The incremental profiler of a growing run. It computes one {@link Stretch} at a time, and recomputes only those that
 * a change to the recording has invalidated. Not thread-safe, but its results are immutable.
 */
public final class Timeline {
    /** Enough for both ends of a range, and for those of the last few ranges. */
    private static final int KEPT_ENDS = 8;

    private final List<Stretch> stretches = new ArrayList<>();

    /** A cache of partial chunks, which a profile of a range would otherwise replay each time. */
    private final Map<Frames, Tally.Packed> ends = new HashMap<>();

    private RecordedRun past;
    private Loads loads = Loads.NONE;

    public Timeline(RecordedRun past) {
        this.past = past;
        stretchesChanged();
    }

    /** Switches to a newer recording: a longer run, one that has diverged, or an unrelated one. */
    public void follow(RecordedRun newer) {
        Moment shared = Divergence.between(past, newer).min(past.end()).min(newer.end());
        Frames kept = new Frames(newer.start().framesBegun(), shared.frame());
        stretches.removeIf(stretch -> !covers(kept, stretch.frames()));
        ends.keySet().removeIf(frames -> !covers(kept, frames));
        past = newer;
        stretchesChanged();
    }

    /** Profiles up to ten more seconds of the run. */
    public void advance() {
        if (isUpToDate()) {
            return;
        }
        boolean begun = loads.frames().count() % Stretch.FRAMES != 0;
        Stretch.Builder builder = begun
                ? new Stretch.Builder(stretches.remove(stretches.size() - 1))
                : new Stretch.Builder(loads.frames().end());
        trace(builder.room().within(finished()), builder);
        stretches.add(builder.build());
        stretchesChanged();
    }

    public boolean isUpToDate() {
        return loads.frames().end() >= finished().end();
    }

    /** The frames that {@link #loads} will cover when it is up to date. */
    public Frames finished() {
        int first = loads.frames().first();
        return new Frames(first, Math.max(first, past.end().frame()));
    }

    public Loads loads() {
        return loads;
    }

    /**
     * The slices of one frame, up to its last cycle or the end of the recording. The frame need not have been profiled.
     */
    public List<Slice> slices(int frame) {
        Slicer slicer = new Slicer();
        Frames recorded = new Frames(past.start().framesBegun(), past.end().framesBegun());
        trace(new Frames(frame, frame + 1).within(recorded), slicer);
        return slicer.slices();
    }

    /** The profile of all frames processed so far. Once up to date, it includes the unfinished frame. */
    public Profile profile() {
        return profile(new Frames(0, Integer.MAX_VALUE));
    }

    /** Like {@link #profile()}, for a range of frames. */
    public Profile profile(Frames wanted) {
        int end = isUpToDate() ? past.end().framesBegun() : loads.frames().end();
        Frames frames = wanted.within(new Frames(loads.frames().first(), end));
        Tally tally = new Tally();
        for (Stretch stretch : stretches) {
            Frames shared = frames.within(stretch.frames());
            if (shared.equals(stretch.frames())) {
                tally.add(stretch.tally());
            } else if (shared.count() > 0) {
                tally.add(tallyOfPiece(shared));
            }
        }
        trace(frames.within(new Frames(loads.frames().end(), end)), tally);
        return new Profile(frames, tally);
    }

    private Tally.Packed tallyOfPiece(Frames frames) {
        if (ends.size() >= KEPT_ENDS && !ends.containsKey(frames)) {
            ends.clear();
        }
        return ends.computeIfAbsent(frames, piece -> {
            Tally tally = new Tally();
            trace(piece, tally);
            return tally.packed();
        });
    }

    private void trace(Frames frames, Ledger ledger) {
        Tracer.trace(past, frames, loads::openHandlers, ledger);
    }

    private void stretchesChanged() {
        int first = stretches.isEmpty()
                ? past.start().framesBegun()
                : stretches.get(0).frames().first();
        loads = new Loads(first, stretches);
    }

    private static boolean covers(Frames outer, Frames inner) {
        return inner.first() >= outer.first() && inner.end() <= outer.end();
    }
}
