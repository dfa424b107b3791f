package jobcon.vm.engine;

import jobcon.vm.core.Machine;

/**
 * A point in emulated time: just before the first step that starts at or after a cycle of a frame.
 *
 * @param cycle the cycle within the frame; or {@link #BETWEEN_FRAMES} between frames, before this frame has read its input
 */
public record Moment(int frame, int cycle) implements Comparable<Moment> {
    public static final int BETWEEN_FRAMES = -1;
    public static final Moment POWER_ON = before(0);

    public static Moment before(int frame) {
        return new Moment(frame, BETWEEN_FRAMES);
    }

    public static Moment of(Machine machine) {
        return new Moment(machine.frame(), cycleOf(machine));
    }

    private static int cycleOf(Machine machine) {
        return machine.betweenFrames() ? BETWEEN_FRAMES : machine.cycle();
    }

    public boolean isBefore(Moment other) {
        return compareTo(other) < 0;
    }

    /** Whether the machine has yet to reach this moment. Unlike {@link #of}, this allocates nothing. */
    public boolean isAheadOf(Machine machine) {
        return frame == machine.frame() ? cycle > cycleOf(machine) : frame > machine.frame();
    }

    public Moment min(Moment other) {
        return other.isBefore(this) ? other : this;
    }

    /** The number of frames that have read their input by this moment. */
    public int framesBegun() {
        return cycle == BETWEEN_FRAMES ? frame : frame + 1;
    }

    @Override
    public int compareTo(Moment other) {
        return frame == other.frame ? Integer.compare(cycle, other.cycle) : Integer.compare(frame, other.frame);
    }
}
