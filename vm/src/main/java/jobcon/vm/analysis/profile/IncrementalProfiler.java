package jobcon.vm.analysis.profile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;
import jobcon.vm.history.RunDivergence;

/**
 * The incremental profiler of a growing run. It computes one {@link ProfileChunk} at a time, and recomputes only those that
 * a change to the recording has invalidated. Not thread-safe, but its results are immutable.
 */
public final class IncrementalProfiler {
    /** Enough for both ends of a range, and for those of the last few ranges. */
    private static final int KEPT_ENDS = 8;

    private static final int CHUNKS_AHEAD = 4 * Runtime.getRuntime().availableProcessors();

    private final List<ProfileChunk> chunks = new ArrayList<>();

    /** The chunks that follow {@link #chunks}. Each is right if it starts with {@link #guessedHandlers} active. */
    private final Deque<ProfileChunk> ahead = new ArrayDeque<>();

    private int guessedHandlers;

    /** A cache of partial chunks, which a profile of a range would otherwise replay each time. */
    private final Map<FrameRange, ProfileCounters.Packed> ends = new HashMap<>();

    /** Replayers of {@link #past} that no thread is using. Creating one costs more than tracing a few frames. */
    private final Queue<Replayer> spareReplayers = new ConcurrentLinkedQueue<>();

    private RecordedRun past;
    private FrameLoadSeries loads = FrameLoadSeries.NONE;

    public IncrementalProfiler(RecordedRun past) {
        this.past = past;
        chunksChanged();
    }

    /** Switches to a newer recording: a longer run, one that has diverged, or an unrelated one. */
    public void follow(RecordedRun newer) {
        Moment shared = RunDivergence.between(past, newer).min(past.end()).min(newer.end());
        FrameRange kept = new FrameRange(newer.start().framesBegun(), shared.frame());
        boolean dropped = chunks.removeIf(chunk -> !covers(kept, chunk.frames()));
        if (dropped || chunks.isEmpty() || !ahead.stream().allMatch(chunk -> covers(kept, chunk.frames()))) {
            ahead.clear();
        }
        ends.keySet().removeIf(frames -> !covers(kept, frames));
        past = newer;
        spareReplayers.clear();
        chunksChanged();
    }

    /** Profiles up to ten more seconds of the run. */
    public void advance() {
        if (isUpToDate()) {
            return;
        }
        if (loads.frames().count() % ProfileChunk.FRAMES != 0) {
            ProfileChunk.Builder builder = new ProfileChunk.Builder(chunks.remove(chunks.size() - 1));
            trace(builder.room().intersect(finished()), builder);
            chunks.add(builder.build());
        } else {
            chunks.add(nextChunk());
        }
        chunksChanged();
    }

    public boolean isUpToDate() {
        return loads.frames().end() >= finished().end();
    }

    /** The frames that {@link #loads} will cover when it is up to date. */
    public FrameRange finished() {
        int first = loads.frames().first();
        return new FrameRange(first, Math.max(first, past.end().frame()));
    }

    public FrameLoadSeries loads() {
        return loads;
    }

    /**
     * The slices of one frame, up to its last cycle or the end of the recording. The frame need not have been profiled.
     */
    public List<FrameSlice> slices(int frame) {
        FrameSliceBuilder builder = new FrameSliceBuilder();
        FrameRange recorded =
                new FrameRange(past.start().framesBegun(), past.end().framesBegun());
        trace(new FrameRange(frame, frame + 1).intersect(recorded), builder);
        return builder.slices();
    }

    /** The profile of all frames processed so far. Once up to date, it includes the unfinished frame. */
    public CycleProfile profile() {
        return profile(new FrameRange(0, Integer.MAX_VALUE));
    }

    /** Like {@link #profile()}, for a range of frames. */
    public CycleProfile profile(FrameRange wanted) {
        int end = isUpToDate() ? past.end().framesBegun() : loads.frames().end();
        FrameRange frames = wanted.intersect(new FrameRange(loads.frames().first(), end));
        ProfileCounters counters = new ProfileCounters();
        for (ProfileChunk chunk : chunks) {
            FrameRange shared = frames.intersect(chunk.frames());
            if (shared.equals(chunk.frames())) {
                counters.add(chunk.counters());
            } else if (shared.count() > 0) {
                counters.add(countersOfPiece(shared));
            }
        }
        trace(frames.intersect(new FrameRange(loads.frames().end(), end)), counters);
        return new CycleProfile(frames, counters);
    }

    /** Also computes later chunks on the other cores, guessing that as many handlers are active at the start of each. */
    private ProfileChunk nextChunk() {
        int first = loads.frames().end();
        int handlers = loads.openHandlers(CycleTracer.leadIn(past, first));
        if (ahead.isEmpty()) {
            int count = Math.max(1, Math.min((finished().end() - first) / ProfileChunk.FRAMES, CHUNKS_AHEAD));
            guessedHandlers = handlers;
            IntStream.range(0, count)
                    .parallel()
                    .mapToObj(i -> chunkAt(first + i * ProfileChunk.FRAMES, handlers))
                    .forEachOrdered(ahead::add);
        }
        ProfileChunk guessed = ahead.remove();
        return handlers == guessedHandlers ? guessed : chunkAt(first, handlers);
    }

    private ProfileChunk chunkAt(int first, int openHandlers) {
        ProfileChunk.Builder builder = new ProfileChunk.Builder(first);
        trace(builder.room().intersect(finished()), frame -> openHandlers, builder);
        return builder.build();
    }

    private ProfileCounters.Packed countersOfPiece(FrameRange frames) {
        if (ends.size() >= KEPT_ENDS && !ends.containsKey(frames)) {
            ends.clear();
        }
        return ends.computeIfAbsent(frames, piece -> {
            ProfileCounters counters = new ProfileCounters();
            trace(piece, counters);
            return counters.packed();
        });
    }

    private void trace(FrameRange frames, CycleListener listener) {
        trace(frames, loads::openHandlers, listener);
    }

    private void trace(FrameRange frames, IntUnaryOperator openHandlers, CycleListener listener) {
        if (frames.count() > 0) {
            Replayer replay = Objects.requireNonNullElseGet(spareReplayers.poll(), () -> new Replayer(past));
            CycleTracer.trace(past, replay, frames, openHandlers, listener);
            spareReplayers.add(replay);
        }
    }

    private void chunksChanged() {
        int first = chunks.isEmpty()
                ? past.start().framesBegun()
                : chunks.get(0).frames().first();
        loads = new FrameLoadSeries(first, chunks);
    }

    private static boolean covers(FrameRange outer, FrameRange inner) {
        return inner.first() >= outer.first() && inner.end() <= outer.end();
    }
}
