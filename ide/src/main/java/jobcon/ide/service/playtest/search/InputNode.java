package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.vm.replay.InputRecording;
import org.jspecify.annotations.Nullable;

/** The input of one run. Runs form a tree, so states share the input that they have in common. */
final class InputNode {
    private static final int OVERHEAD_BYTES = 48;

    final @Nullable InputNode parent;
    /** The archive's states and the nodes that keep this node alive. */
    int references;

    private final int firstFrame;
    /** Pairs of a frame and the {@link Controls} that are held from then on. */
    private final int[] changes;

    InputNode(@Nullable InputNode parent, int firstFrame, int[] changes) {
        this.parent = parent;
        this.firstFrame = firstFrame;
        this.changes = changes;
    }

    int bytes() {
        return OVERHEAD_BYTES + changes.length * Integer.BYTES;
    }

    /** This run's own input, without its ancestors'. */
    InputRecording ownInput(int frames) {
        List<InputRecording.Change> list = new ArrayList<>();
        appendTo(list, frames);
        return new InputRecording(list, frames, Optional.empty());
    }

    /** The input from power-on up to a frame. The prefix comes before the root of the tree. */
    InputRecording recording(InputRecording prefix, int frames) {
        List<InputNode> path = new ArrayList<>();
        for (InputNode node = this; node != null; node = node.parent) {
            path.add(node);
        }
        List<InputRecording.Change> list = new ArrayList<>(prefix.changes());
        list.removeIf(change -> change.frame() >= Math.min(frames, prefix.frames()));
        for (int i = path.size() - 1; i >= 0; i--) {
            path.get(i).appendTo(list, i == 0 ? frames : Math.min(frames, path.get(i - 1).firstFrame));
        }
        return new InputRecording(list, frames, prefix.savedData(), prefix.savedNames());
    }

    private void appendTo(List<InputRecording.Change> list, int endFrame) {
        for (int i = 0; i < changes.length && changes[i] < endFrame; i += 2) {
            InputRecording.append(list, changes[i], Controls.unpack(changes[i + 1]));
        }
    }
}
