package jobcon.ide.service.playtest.search;

import jobcon.vm.core.Snapshot;
import org.jspecify.annotations.Nullable;

/** A machine between two frames, and how it was reached. Several cells may share one. */
final class State {
    final Snapshot snapshot;
    final InputNode input;
    final int frame;
    /** The {@link Controls} of the last frame. */
    final int controls;

    private final Vitals vitals;
    /** The style of the run that reached this state; null at the start. */
    final @Nullable PlayStyle style;
    /** The cells that hold this state. */
    int references;

    State(Snapshot snapshot, InputNode input, int frame, int controls, Vitals vitals, @Nullable PlayStyle style) {
        this.snapshot = snapshot;
        this.input = input;
        this.frame = frame;
        this.controls = controls;
        this.vitals = vitals;
        this.style = style;
    }

    Vitals vitals() {
        return vitals;
    }
}
