package jobcon.vm.replay;

import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;

/**
 * The input of a run, frame by frame.
 *
 * @param changes in rising order of frame
 * @param frames how long the run lasts
 * @param savedData what the run started with, if it says
 * @param savedNames which variables those bytes are
 */
public record Recording(List<Change> changes, int frames, Optional<Bytes> savedData, SavedNames savedNames) {
    /** The input from a frame on. Its reset button counts in that frame alone. */
    public record Change(int frame, FrameInput input) {}

    public Recording {
        changes = List.copyOf(changes);
    }

    public Recording(List<Change> changes, int frames, Optional<Bytes> savedData) {
        this(changes, frames, savedData, SavedNames.NONE);
    }

    /** The same, known to be a recording of a build unless it already says what its saved data means. */
    public Recording madeWith(Cartridge build) {
        return savedNames.equals(SavedNames.NONE)
                ? new Recording(changes, frames, savedData, SavedNames.of(build, SavedData.EMPTY))
                : this;
    }

    /** The saved memory that gives a build the values that the run started with, if the recording says. */
    public Optional<Bytes> savedDataFor(Cartridge build) {
        return savedData.map(memory -> savedNames.convert(memory, build));
    }

    /** What the bytes of {@link #savedDataFor} mean. */
    public SavedNames savedNamesFor(Cartridge build) {
        return SavedNames.of(
                build,
                savedData
                        .filter(memory -> !savedNames.equals(SavedNames.NONE))
                        .map(memory -> savedNames.stored().with(savedNames.layout(), memory))
                        .orElse(SavedData.EMPTY));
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
