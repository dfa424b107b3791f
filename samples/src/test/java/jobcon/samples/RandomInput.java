package jobcon.samples;

import java.util.Random;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;

/** A seeded player who holds random buttons on both pads, inserts coins, presses start and flips DIP switches. */
final class RandomInput {
    private static final int MENU_BUTTONS = ConsoleButton.START.bit() | ConsoleButton.SELECT.bit();
    private static final int LONGEST_HOLD = 40;
    private static final int SWITCHES = 8;

    /** By convention the last switch selects a test mode, in which there is no play. Few runs start with it on. */
    private static final int TEST_MODE = 0x80;

    private final Random random;

    /** One change of input in this many is a coin, and as many are a start. A slow player sees the attract mode. */
    private final int patience;

    private FrameInput held;
    private int framesLeft;

    RandomInput(int seed) {
        // The first numbers of neighbouring seeds are much alike.
        random = new Random(new Random(seed).nextLong());
        patience = 4 << random.nextInt(5);
        int dip = random.nextInt(TEST_MODE) | (seed % 10 == 0 ? TEST_MODE : 0);
        held = new FrameInput(0, 0, false, dip, false);
    }

    /** The input of the next frame. */
    FrameInput next() {
        if (framesLeft == 0) {
            framesLeft = 1 + random.nextInt(LONGEST_HOLD);
            int flipped = oneIn(200) ? 1 << random.nextInt(SWITCHES) : 0;
            held = new FrameInput(pad(), pad(), oneIn(patience), held.dip() ^ flipped, false);
        }
        framesLeft--;
        return held;
    }

    private int pad() {
        int buttons = 0;
        for (ConsoleButton button : ConsoleButton.values()) {
            if (oneIn((button.bit() & MENU_BUTTONS) != 0 ? patience : 3)) {
                buttons |= button.bit();
            }
        }
        return buttons;
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }
}
