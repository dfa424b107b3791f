package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import jobcon.vm.core.Snapshot;

/**
 * How far a playtest has come.
 *
 * @param frames played so far, over all threads
 * @param covered how many of the program's {@code instructions} have run
 * @param executed the addresses of those instructions; the receiver owns this copy
 * @param states the states in the archive
 * @param archiveBytes the memory that the archive takes
 * @param progress the greatest values of the {@code .progress} hints; empty if the game has none
 * @param furthest the state that has come furthest, between two frames
 */
public record PlaytestProgress(
        long frames,
        Duration elapsed,
        int covered,
        int instructions,
        BitSet executed,
        int states,
        long archiveBytes,
        List<Integer> progress,
        Snapshot furthest) {}
