package jobcon.cli;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import jobcon.vm.analysis.races.IncrementalRaceSearch;
import jobcon.vm.analysis.races.RaceLineKey;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.player.Player;
import org.jspecify.annotations.Nullable;

/** Prints the races found in a game that runs in a window. The search replays the run, so the game is not slowed. */
final class RaceReporter {
    private static final int FRAMES_AT_ONCE = 600;

    private final Terminal terminal;
    private final SourcePaths paths;
    private final IncrementalRaceSearch search = new IncrementalRaceSearch();
    private final AtomicReference<@Nullable RecordedRun> unseen = new AtomicReference<>();

    /** The races already printed. A rewind or an edit restarts the search, which then finds the same races again. */
    private final Set<Set<RaceLineKey>> told = new HashSet<>();

    private boolean finished;

    RaceReporter(Terminal terminal, SourcePaths paths) {
        this.paths = paths;
        this.terminal = terminal;
    }

    /** Searches the recording that the previous call requested, and requests a newer recording. */
    synchronized void poll(Player player) {
        RecordedRun past = unseen.getAndSet(null);
        if (past != null && !finished) {
            catchUp(past);
        }
        player.withRecordedRun(unseen::set);
    }

    /** Searches the rest of the run, after the window has closed. */
    synchronized void finish(RecordedRun past) {
        finished = true;
        catchUp(past);
    }

    private void catchUp(RecordedRun past) {
        IncrementalRaceSearch.Progress progress;
        do {
            progress = search.advance(past, FRAMES_AT_ONCE);
            progress.races().stream()
                    .filter(race -> told.add(race.pair()))
                    .forEach(race -> terminal.printMessage(race.text(paths)));
        } while (!progress.isComplete());
    }
}
