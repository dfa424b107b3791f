package jobcon.vm.core;

/**
 * What the player holds during one frame.
 *
 * @param pad1 the bits of {@link jobcon.spec.machine.Button}; so too {@code pad2}
 * @param dip the eight switches
 * @param reset the reset button
 */
public record FrameInput(int pad1, int pad2, boolean coin, int dip, boolean reset) {
    public static final FrameInput NONE = new FrameInput(0, 0, false, 0, false);
}
