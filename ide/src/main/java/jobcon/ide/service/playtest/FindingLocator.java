package jobcon.ide.service.playtest;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import jobcon.ide.service.playtest.InputReplay.Occurrence;
import jobcon.ide.service.playtest.findings.RecordedOverrun;
import jobcon.vm.analysis.bounds.IncrementalBoundsSearch;
import jobcon.vm.analysis.races.IncrementalRaceSearch;
import jobcon.vm.history.InputPlayback;
import jobcon.vm.history.RecordedRun;

/**
 * Finds the moment at which a finding happens in a replay of its input. It detects the bug again instead of trusting a
 * stored moment, so an input still leads to its bug after the source is edited, and to nothing after the bug is fixed.
 */
final class FindingLocator {
    private static final int FRAMES_AT_ONCE = 600;

    private final InputPlayback playback;
    private final RecordedRun past;
    private final IntPredicate wanted;

    /** @param wanted called now and then with the frame that the search has reached; returns false to cancel */
    FindingLocator(InputPlayback playback, IntPredicate wanted) {
        this.playback = playback;
        this.wanted = wanted;
        past = playback.past();
    }

    /** The occurrence at the header's line or, since an edit may have moved that, the last one of its kind. */
    Optional<Occurrence> locate(FindingHeader header) {
        List<Occurrence> all = switch (header.kind()) {
            case FAULT, WATCHDOG, CHECK -> failure();
            case BOUNDS -> boundsViolations();
            case RACE -> races();
            case OVERRUN -> lastOverrun();
        };
        return all.stream()
                .reduce((kept, later) -> header.isAt(kept.line()) && !header.isAt(later.line()) ? kept : later);
    }

    private List<Occurrence> failure() {
        return playback.failure().stream()
                .map(report -> new Occurrence(
                        playback.focus(), report.callStack().get(0).ownLine(), report.headline()))
                .toList();
    }

    private List<Occurrence> boundsViolations() {
        IncrementalBoundsSearch search = new IncrementalBoundsSearch();
        IncrementalBoundsSearch.Progress progress;
        int frame = past.start().frame();
        do {
            progress = search.advance(past, FRAMES_AT_ONCE);
            frame += FRAMES_AT_ONCE;
        } while (!progress.isComplete() && wanted.test(frame));
        return progress.violations().stream()
                .map(found ->
                        new Occurrence(found.moment(), found.line(), sentence("out of bounds: " + found.message())))
                .toList();
    }

    private List<Occurrence> races() {
        IncrementalRaceSearch search = new IncrementalRaceSearch();
        IncrementalRaceSearch.Progress progress;
        do {
            progress = search.advance(past, FRAMES_AT_ONCE);
        } while (!progress.isComplete() && wanted.test(progress.reached().frame()));
        return progress.races().stream()
                .map(race -> new Occurrence(
                        race.write().moment(),
                        race.write().line(),
                        sentence("race: " + race.write().text())))
                .toList();
    }

    private List<Occurrence> lastOverrun() {
        return RecordedOverrun.inLastFrame(past).stream()
                .map(found -> new Occurrence(found.moment(), found.line(), sentence(found.message())))
                .toList();
    }

    private static String sentence(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".";
    }
}
