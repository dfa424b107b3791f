package jobcon.vm.replay;

import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.vm.core.FrameInput;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataMapping;

/**
 * The input of a run, frame by frame.
 *
 * @param changes in rising order of frame
 * @param frames the length of the run
 * @param savedData the saved memory at power-on, if recorded
 * @param savedNames the layout of that saved memory
 */
public record InputRecording(
        List<Change> changes, int frames, Optional<ImmutableBytes> savedData, SavedDataMapping savedNames) {
    /** The input from a frame onwards. The reset button applies only in that frame. */
    public record Change(int frame, FrameInput input) {}

    public InputRecording {
        changes = List.copyOf(changes);
    }

    public InputRecording(List<Change> changes, int frames, Optional<ImmutableBytes> savedData) {
        this(changes, frames, savedData, SavedDataMapping.NONE);
    }

    /** This recording with a build's saved layout, unless the recording already has a layout. */
    public InputRecording withLayoutOf(Cartridge build) {
        return savedNames.equals(SavedDataMapping.NONE)
                ? new InputRecording(changes, frames, savedData, SavedDataMapping.of(build, SavedData.EMPTY))
                : this;
    }

    /** The run's initial saved memory, converted to a build's layout; empty if none was recorded. */
    public Optional<ImmutableBytes> savedDataFor(Cartridge build) {
        return savedData.map(memory -> savedNames.convert(memory, build));
    }

    /** The layout of the memory that {@link #savedDataFor} returns. */
    public SavedDataMapping savedNamesFor(Cartridge build) {
        return SavedDataMapping.of(
                build,
                savedData
                        .filter(memory -> !savedNames.equals(SavedDataMapping.NONE))
                        .map(memory -> savedNames.stored().with(savedNames.layout(), memory))
                        .orElse(SavedData.EMPTY));
    }

    /** Appends a frame's input to a list of changes, unless it only repeats the previous input. */
    public static void append(List<Change> changes, int frame, FrameInput input) {
        if (changes.isEmpty()
                || input.reset()
                || !changes.get(changes.size() - 1).input().equals(input)) {
            changes.add(new Change(frame, input));
        }
    }

    /** The last frame in which the reset button is pressed, or -1. */
    public int lastReset() {
        return changes.stream()
                .filter(change -> change.input().reset())
                .mapToInt(Change::frame)
                .max()
                .orElse(-1);
    }

    /** The input of a frame. The last change stays in effect for ever. */
    public FrameInput at(long frame) {
        int latest = -1;
        int after = changes.size();
        while (after - latest > 1) {
            int middle = (latest + after) >>> 1;
            if (changes.get(middle).frame() <= frame) {
                latest = middle;
            } else {
                after = middle;
            }
        }
        if (latest < 0) {
            return FrameInput.NONE;
        }
        Change change = changes.get(latest);
        FrameInput input = change.input();
        return input.reset() && change.frame() < frame
                ? new FrameInput(input.pad1(), input.pad2(), input.coin(), input.dip(), false)
                : input;
    }
}
