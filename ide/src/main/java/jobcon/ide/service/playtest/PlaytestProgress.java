package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jobcon.ide.service.playtest.search.Search;
import jobcon.vm.core.Snapshot;
import jobcon.vm.replay.InputRecording;

/**
 * How far a playtest has come.
 *
 * @param frames played so far, over all threads
 * @param shortening whether the search is waiting while an input is verified and shortened
 * @param covered how many of the program's own {@code instructions} have run
 * @param executed the addresses of all instructions that have run, the library's too; the receiver owns this copy
 * @param states the states in the archive
 * @param archiveBytes the memory that the archive takes
 * @param progress the greatest values of the {@code .progress} hints; empty if the game has none
 * @param furthest the state that has come furthest, between two frames
 * @param furthestInput gives the input that leads there, on any thread
 */
public record PlaytestProgress(
        long frames,
        Duration elapsed,
        boolean shortening,
        int covered,
        int instructions,
        BitSet executed,
        int states,
        long archiveBytes,
        List<Integer> progress,
        Snapshot furthest,
        Supplier<InputRecording> furthestInput) {

    /** Such as {@code 3, 0, none}, where the last hint had no value. Empty if the game has no hints. */
    public String progressText() {
        return progress.stream()
                .map(value -> value == Search.NO_VALUE ? "none" : value.toString())
                .collect(Collectors.joining(", "));
    }
}
