package jobcon.vm.analysis.races;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Snapshot;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;
import org.jspecify.annotations.Nullable;

/** Finds the races of a growing recorded run by replaying it incrementally. Not thread-safe. */
public final class IncrementalRaceSearch {
    private final List<Race> races = new ArrayList<>();
    private @Nullable Bookmark bookmark;

    /** Where the last replay ended. */
    private record Bookmark(RaceDetector detector, Moment moment, Snapshot state, Cartridge cartridge) {}

    /** @param races all races up to {@code reached}, earliest first */
    public record Progress(List<Race> races, Moment reached, Moment end) {
        public boolean isComplete() {
            return !reached.isBefore(end);
        }
    }

    /** Replays at most this many more frames. Restarts if the run has diverged from the one searched so far. */
    public Progress advance(RecordedRun past, int frames) {
        Replayer replay = bookmark == null ? null : resume(past, bookmark);
        RaceDetector detector;
        if (bookmark != null && replay != null) {
            detector = bookmark.detector();
        } else {
            races.clear();
            replay = new Replayer(past);
            detector = RaceDetector.watch(replay.machine(), races::add);
        }
        replay.observe(detector::moveTo);
        replay.runTo(Moment.before(replay.now().frame() + frames));
        if (replay.machine().fault().isPresent()) {
            detector.programStopped();
        }
        bookmark = new Bookmark(
                detector,
                replay.now(),
                replay.machine().snapshot(),
                replay.machine().cartridge());
        return new Progress(List.copyOf(races), replay.now(), past.end());
    }

    private static @Nullable Replayer resume(RecordedRun past, Bookmark bookmark) {
        Replayer replay = new Replayer(past);
        replay.goTo(bookmark.moment());
        boolean same = replay.machine().snapshot().equals(bookmark.state())
                && replay.machine().cartridge().equals(bookmark.cartridge());
        return same ? replay : null;
    }
}
