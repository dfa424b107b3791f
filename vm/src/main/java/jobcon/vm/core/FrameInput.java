package jobcon.vm.core;

/**
 * The state of all controls during one frame.
 *
 * @param pad1 the bits of {@link jobcon.spec.machine.ConsoleButton}, as for {@code pad2}
 * @param dip the eight switches
 * @param reset the reset button
 */
public record FrameInput(int pad1, int pad2, boolean coin, int dip, boolean reset) {
    public static final FrameInput NONE = new FrameInput(0, 0, false, 0, false);
}
