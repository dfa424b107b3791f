package jobcon.vm.pad;

import jobcon.spec.machine.Button;

/**
 * A gamepad's buttons, named by position, each with its default binding. The order is that of a browser's standard
 * gamepad.
 */
public enum PadButton implements PadInput {
    SOUTH(Button.A.bit()),
    EAST(Button.B.bit()),
    WEST(Button.X.bit()),
    NORTH(Button.Y.bit()),
    LEFT_SHOULDER(PadButton.COIN),
    RIGHT_SHOULDER(PadButton.COIN),
    LEFT_TRIGGER(0),
    RIGHT_TRIGGER(0),
    BACK(Button.SELECT.bit()),
    START(Button.START.bit()),
    LEFT_STICK(0),
    RIGHT_STICK(0),
    DPAD_UP(Button.UP.bit()),
    DPAD_DOWN(Button.DOWN.bit()),
    DPAD_LEFT(Button.LEFT.bit()),
    DPAD_RIGHT(Button.RIGHT.bit());

    /** Stands for the coin switch, above the sixteen bits of a pad's word. */
    public static final int COIN = 1 << 16;

    private final int byDefault;

    PadButton(int byDefault) {
        this.byDefault = byDefault;
    }

    /** A {@link Button#bit}, {@link #COIN}, or 0 for nothing. */
    public int byDefault() {
        return byDefault;
    }
}
