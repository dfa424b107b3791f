package jobcon.ide.service.playtest.search;

import java.util.SplittableRandom;
import jobcon.spec.machine.ConsoleButton;
import org.jspecify.annotations.Nullable;

/** Generates all the controls of one run: both pads, taps of the coin, Start and Select, and idle waits. */
final class InputGenerator {
    private static final int START = ConsoleButton.START.bit();
    private static final int SELECT = ConsoleButton.SELECT.bit();
    private static final int[] MENU_BUTTONS = {
        START,
        START,
        START,
        Controls.COIN,
        Controls.COIN,
        SELECT,
        START << Controls.PAD_BITS,
        SELECT << Controls.PAD_BITS
    };
    private static final int MENU_TAP_FRAMES = 8;
    private static final int MENU_GAP_FRAMES = 60;
    private static final int CHORD_ODDS = 4;

    private final SplittableRandom random;
    private final PadGenerator first;
    private final @Nullable PadGenerator second;
    private final int switches;
    private final boolean usesMenus;
    private int idleFrames;
    private int menuButton;
    private int menuFrames;

    /** @param held the controls of the frame before */
    InputGenerator(SplittableRandom random, Task task, int held) {
        this.random = random;
        first = new PadGenerator(random, task.style(), held);
        second = task.style().secondPad()
                ? new PadGenerator(random, PlayStyle.random(random), held >> Controls.PAD_BITS)
                : null;
        switches = Controls.ofDip(task.dip());
        // During play, Start is usually a pause.
        usesMenus = random.nextInt(12) < (task.start().vitals().streak() == 0 ? 8 : 1);
        menuFrames = random.nextInt(MENU_GAP_FRAMES);
        if (random.nextInt(task.frames() > Planner.LONG_RUN ? 3 : 16) == 0) {
            idleFrames = random.nextInt(2 * task.frames());
        }
    }

    int next() {
        if (idleFrames > 0) {
            idleFrames--;
            return switches;
        }
        if (usesMenus && --menuFrames < 0) {
            menuButton = menuButton == 0 ? menuButtons() : 0;
            menuFrames = 1 + random.nextInt(menuButton == 0 ? MENU_GAP_FRAMES : MENU_TAP_FRAMES);
        }
        return switches | menuButton | first.next() | (second == null ? 0 : second.next() << Controls.PAD_BITS);
    }

    /** Mostly one, and sometimes several at once. */
    private int menuButtons() {
        int buttons = 0;
        do {
            buttons |= MENU_BUTTONS[random.nextInt(MENU_BUTTONS.length)];
        } while (random.nextInt(CHORD_ODDS) == 0);
        return buttons;
    }

    void avatarMoved(boolean moved) {
        first.moved(moved);
    }
}
