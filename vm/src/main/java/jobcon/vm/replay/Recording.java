package jobcon.vm.replay;

import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.vm.core.FrameInput;

/**
 * The input of a run, frame by frame.
 *
 * @param changes in rising order of frame
 * @param frames how long the run lasts
 * @param savedData what the run started with, if it says
 */
public record Recording(List<Change> changes, int frames, Optional<Bytes> savedData) {
    /** The input from a frame on. Its reset button counts in that frame alone. */
    public record Change(int frame, FrameInput input) {}

    public Recording {
        changes = List.copyOf(changes);
    }

    /** The input of a frame. Past the last change, that one stays held. */
    public FrameInput at(long frame) {
        int low = 0;
        int high = changes.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (changes.get(middle).frame() <= frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == 0) {
            return FrameInput.NONE;
        }
        Change change = changes.get(low - 1);
        FrameInput input = change.input();
        return input.reset() && change.frame() < frame
                ? new FrameInput(input.pad1(), input.pad2(), input.coin(), input.dip(), false)
                : input;
    }
}
