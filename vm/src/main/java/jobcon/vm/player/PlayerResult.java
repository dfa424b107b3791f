package jobcon.vm.player;

import java.time.Duration;
import java.util.OptionalInt;
import jobcon.vm.core.Machine;
import jobcon.vm.history.RecordedRun;

/**
 * The player's state when its window closed.
 *
 * @param machine the last game's machine, which the caller now owns; it has the counters, the state hash and any fault
 * @param exitValue the first value that the last game wrote to DEBUG_EXIT
 * @param elapsed the time from the first frame until the window closed
 * @param past the last game's recorded run
 * @param savedDataLost whether the final write of any game's saved data failed
 */
public record PlayerResult(
        Machine machine, OptionalInt exitValue, Duration elapsed, RecordedRun past, boolean savedDataLost) {}
