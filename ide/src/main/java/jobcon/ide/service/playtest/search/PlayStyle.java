package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The habits of one run. Each run leaves some controls alone and leans on others, as in swarm testing, since a uniform mix
 * never holds a button for long.
 *
 * @param actions how each of A, B, X and Y is used
 * @param holdFrames the typical time for which a direction is held
 * @param steers whether to turn as soon as the avatar stops moving
 * @param favourite the directions that are chosen more often than others; 0 for none
 */
record PlayStyle(
        List<ButtonUse> actions, int holdFrames, boolean diagonals, boolean steers, int favourite, boolean secondPad) {
    private static final int[] HOLD_FRAMES = {6, 16, 32, 32, 64, 64};

    /** The longest times for which a button stays down, and up. */
    enum ButtonUse {
        NEVER(0, 600),
        HELD(600, 0),
        RAPID(4, 4),
        TAPS(30, 30),
        RARE(12, 150),
        LONG(150, 80);

        final int downFrames;
        final int upFrames;

        ButtonUse(int downFrames, int upFrames) {
            this.downFrames = downFrames;
            this.upFrames = upFrames;
        }
    }

    static PlayStyle random(SplittableRandom random) {
        ButtonUse[] uses = ButtonUse.values();
        List<ButtonUse> actions = new ArrayList<>();
        for (int button = 0; button < 4; button++) {
            actions.add(button > 0 && random.nextInt(3) == 0 ? ButtonUse.NEVER : uses[random.nextInt(uses.length)]);
        }
        return new PlayStyle(
                actions,
                HOLD_FRAMES[random.nextInt(HOLD_FRAMES.length)],
                random.nextBoolean(),
                random.nextInt(4) > 0,
                random.nextInt(3) == 0 ? 1 << random.nextInt(4) : 0,
                random.nextInt(5) == 0);
    }
}
