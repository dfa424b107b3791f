package jobcon.ide.service.playtest;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import jobcon.vm.core.Snapshot;
import jobcon.vm.replay.InputRecording;

/**
 * How far a playtest has come.
 *
 * @param frames played so far, over all threads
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
        int covered,
        int instructions,
        BitSet executed,
        int states,
        long archiveBytes,
        List<Integer> progress,
        Snapshot furthest,
        Supplier<InputRecording> furthestInput) {}
