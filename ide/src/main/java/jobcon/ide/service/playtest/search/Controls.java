package jobcon.ide.service.playtest.search;

import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;

/** Both pads, the coin and the switches, packed into an int. */
final class Controls {
    static final int UP = ConsoleButton.UP.bit();
    static final int DOWN = ConsoleButton.DOWN.bit();
    static final int LEFT = ConsoleButton.LEFT.bit();
    static final int RIGHT = ConsoleButton.RIGHT.bit();
    static final int DIRECTIONS = UP | DOWN | LEFT | RIGHT;
    static final int PAD_BITS = 10;
    static final int COIN = 1 << 2 * PAD_BITS;

    private static final int PAD_MASK = (1 << PAD_BITS) - 1;
    private static final int DIP_SHIFT = 2 * PAD_BITS + 1;

    private Controls() {}

    static int ofDip(int dip) {
        return dip << DIP_SHIFT;
    }

    static int dip(int controls) {
        return controls >>> DIP_SHIFT;
    }

    static FrameInput unpack(int controls) {
        return new FrameInput(
                controls & PAD_MASK, controls >> PAD_BITS & PAD_MASK, (controls & COIN) != 0, dip(controls), false);
    }
}
