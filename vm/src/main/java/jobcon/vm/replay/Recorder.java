package jobcon.vm.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.vm.core.FrameInput;

/** Collects a run's input as it is played. One thread may add while another takes the recording. */
public final class Recorder {
    private final Bytes savedData;
    private final SavedLayout layout;
    private final List<Recording.Change> changes = new ArrayList<>();
    private int frames;

    /** {@code savedData} is the saved memory at power-on. */
    public Recorder(byte[] savedData) {
        this(savedData, SavedLayout.NONE);
    }

    public Recorder(byte[] savedData, SavedLayout layout) {
        this.layout = layout;
        this.savedData = Bytes.of(savedData);
    }

    /** Adds the next frame. */
    public synchronized void add(FrameInput input) {
        Recording.append(changes, frames++, input);
    }

    /** Truncates the recording to its first frames. */
    public synchronized void keep(int first) {
        frames = Math.min(frames, first);
        changes.removeIf(change -> change.frame() >= first);
    }

    public synchronized Recording recording() {
        return new Recording(changes, frames, Optional.of(savedData), new SavedNames(layout, SavedData.EMPTY));
    }
}
