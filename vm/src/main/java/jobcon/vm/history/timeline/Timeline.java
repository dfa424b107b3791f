package jobcon.vm.history.timeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.vm.history.Divergence;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;

/**
 * The accounts of a run that goes on. They are worked out a stretch at a time, and only those that a change of the past
 * has made wrong are worked out again. One thread uses it; what it gives may go to any.
 */
public final class Timeline {
    /** Both ends of a range, with room for the ranges just before it. */
    private static final int KEPT_ENDS = 8;

    private final List<Stretch> stretches = new ArrayList<>();

    /** Pieces of stretches, which a profile of a range would otherwise replay each time. */
    private final Map<Frames, Tally.Packed> ends = new HashMap<>();

    private RecordedRun past;
    private Loads loads = Loads.NONE;

    public Timeline(RecordedRun past) {
        this.past = past;
        stretchesChanged();
    }

    /** Takes a later state of the run: a longer one, another future, or another run altogether. */
    public void follow(RecordedRun newer) {
        Moment shared = Divergence.between(past, newer).min(past.end()).min(newer.end());
        Frames kept = new Frames(newer.start().framesBegun(), shared.frame());
        stretches.removeIf(stretch -> !covers(kept, stretch.frames()));
        ends.keySet().removeIf(frames -> !covers(kept, frames));
        past = newer;
        stretchesChanged();
    }

    /** Works out up to ten more seconds of the run. */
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

    /** One frame, from its first cycle to its last or to the end of the past. It need not have been worked out. */
    public List<Slice> slices(int frame) {
        Slicer slicer = new Slicer();
        Frames recorded = new Frames(past.start().framesBegun(), past.end().framesBegun());
        trace(new Frames(frame, frame + 1).within(recorded), slicer);
        return slicer.slices();
    }

    /** Of all that has been worked out. When that is everything, it takes in the unfinished frame too. */
    public Profile profile() {
        return profile(new Frames(0, Integer.MAX_VALUE));
    }

    /** The same, for some of the frames. */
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
