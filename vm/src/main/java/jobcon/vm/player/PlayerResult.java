package jobcon.vm.player;

import java.time.Duration;
import java.util.OptionalInt;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.Machine;
import jobcon.vm.history.RecordedRun;

/**
 * How things stood when the window closed.
 *
 * @param machine the last game's, now the caller's: it has the counts, the state's hash and any fault
 * @param exitValue what that game first wrote to DEBUG_EXIT
 * @param elapsed from the first frame until the window closed
 * @param past that game's run
 * @param savedDataLost whether any game's saved data could not be written in the end
 */
public record PlayerResult(
        Machine machine, OptionalInt exitValue, Duration elapsed, RecordedRun past, boolean savedDataLost) {
    /** The last picture, as {@link Renderer#render} gives it. */
    public int[] picture() {
        return new Renderer(machine).render();
    }
}
