package jobcon.vm.analysis.writes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/**
 * A resumable backward search of a recorded run for writes or job events. It goes from keyframe to keyframe, so the
 * newest results come at once however long the run is. Not thread-safe.
 */
public final class ChangeSearch {
    /**
     * The results from one interval between keyframes.
     *
     * @param findings newest first; there may be none
     * @param reached everything from this moment on has been reported
     */
    public record Batch(List<ChangeRecord> findings, Moment reached) {}

    /** The most intervals to scan at once. A cancellation waits for them. */
    private static final int MAX_SCANNED_AHEAD = 16 * Runtime.getRuntime().availableProcessors();

    private final RecordedRun past;
    private final ChangeQuery query;
    private final Moment until;
    private final List<Keyframe> keyframes;
    private final Replayer replay;

    private final Queue<WriteScanner> spareScanners = new ConcurrentLinkedQueue<>();

    /** By interval: the result of its {@linkplain WriteScanner#scan scan}. */
    private final Map<Integer, BitSet> scans = new ConcurrentHashMap<>();

    /** The index of the keyframe at which the next interval starts. */
    private int interval;
    /** How many matches at the start of that interval have not been reported. */
    private long unreported = Long.MAX_VALUE;

    /** @param until what happens from this moment on is left out */
    public ChangeSearch(RecordedRun past, Moment until, ChangeQuery query) {
        this.past = past;
        this.query = query;
        this.until = past.clamp(until);
        keyframes = past.keyframes().stream()
                .filter(keyframe -> !this.until.isBefore(keyframe.moment()))
                .toList();
        replay = new Replayer(past);
        interval = keyframes.size() - 1;
    }

    /** Whether the search has reached the start of the recording. */
    public boolean exhausted() {
        return interval < 0;
    }

    /**
     * Searches until it has reported {@code most} more results, or there are no more.
     *
     * @param cancelled polled on the calling thread, between frames. The next call resumes with nothing lost
     */
    public void search(int most, BooleanSupplier cancelled, Consumer<Batch> batches) {
        int wanted = most;
        while (wanted > 0 && !exhausted()) {
            Newest newest = new Newest(wanted, unreported);
            if (!watch(newest, cancelled)) {
                return;
            }
            List<ChangeRecord> findings = identify(newest.kept);
            wanted -= findings.size();
            unreported = newest.seen - findings.size();
            if (unreported > 0) {
                batches.accept(
                        new Batch(findings, findings.get(findings.size() - 1).moment()));
            } else {
                unreported = Long.MAX_VALUE;
                batches.accept(new Batch(findings, keyframes.get(interval--).moment()));
            }
        }
    }

    /** Replays one interval. Returns false if cancelled. */
    private boolean watch(Consumer<PendingChangeRecord> matches, BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            return false;
        }
        Keyframe first = keyframes.get(interval);
        Moment end = endOf(interval);
        boolean edited = interval + 1 < keyframes.size() && past.interventions().contains(keyframes.get(interval + 1));
        BitSet traced = new BitSet();
        if (query instanceof ChangeQuery.Writes writes) {
            traced = framesWithWrites(writes);
            if (traced.isEmpty() && !edited) {
                return true;
            }
        }
        replay.jumpTo(first);
        ChangeProbe probe = ChangeProbe.of(query, replay.machine(), matches);
        while (replay.now().isBefore(end)) {
            if (cancelled.getAsBoolean()) {
                return false;
            }
            int frame = replay.now().frame();
            replay.machine().debugPort().trace(traced.get(frame - first.moment().frame()));
            replay.runWithoutInterventionsTo(Moment.before(frame + 1).min(end));
            probe.paused();
        }
        if (edited) {
            probe.intervention(keyframes.get(interval + 1));
        }
        return true;
    }

    private Moment endOf(int index) {
        return index + 1 < keyframes.size() ? keyframes.get(index + 1).moment() : until;
    }

    /** Scans the current interval, and earlier ones on other cores: the longer the search has lasted, the more. */
    private BitSet framesWithWrites(ChangeQuery.Writes writes) {
        if (!scans.containsKey(interval)) {
            int count = Math.min(keyframes.size() - interval, MAX_SCANNED_AHEAD);
            IntStream.rangeClosed(Math.max(0, interval + 1 - count), interval)
                    .parallel()
                    .forEach(index -> scan(index, writes));
        }
        return Objects.requireNonNull(scans.get(interval));
    }

    private void scan(int index, ChangeQuery.Writes writes) {
        WriteScanner scanner =
                Objects.requireNonNullElseGet(spareScanners.poll(), () -> new WriteScanner(past, writes));
        scans.put(index, scanner.scan(keyframes.get(index), endOf(index)));
        spareScanners.add(scanner);
    }

    /** Replays the interval again, untraced, to find the job and the call stack at each match. */
    private List<ChangeRecord> identify(Deque<PendingChangeRecord> matches) {
        if (matches.isEmpty()) {
            return List.of();
        }
        replay.jumpTo(keyframes.get(interval));
        replay.machine().debugPort().detach();
        List<ChangeRecord> findings = new ArrayList<>();
        for (PendingChangeRecord match : matches) {
            findings.add(match.withAuthor(replay));
        }
        Collections.reverse(findings);
        return List.copyOf(findings);
    }

    /** Keeps the last few matches among the first {@code first}. */
    private static final class Newest implements Consumer<PendingChangeRecord> {
        final Deque<PendingChangeRecord> kept = new ArrayDeque<>();
        long seen;

        private final int few;
        private final long first;

        Newest(int few, long first) {
            this.few = few;
            this.first = first;
        }

        @Override
        public void accept(PendingChangeRecord match) {
            if (seen < first) {
                seen++;
                kept.addLast(match);
                if (kept.size() > few) {
                    kept.removeFirst();
                }
            }
        }
    }
}
