package jobcon.ide.service.playtest.search;

import java.util.SplittableRandom;
import jobcon.spec.machine.ConsoleButton;

/** Generates one pad's buttons, frame by frame: a held direction, and action buttons that go down and up on their own. */
final class PadGenerator {
    private static final int UP = Controls.UP;
    private static final int DOWN = Controls.DOWN;
    private static final int LEFT = Controls.LEFT;
    private static final int RIGHT = Controls.RIGHT;
    private static final int[] WAYS = {UP, DOWN, LEFT, RIGHT, UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT};

    private final SplittableRandom random;
    private final PlayStyle style;
    private final int[] actionFrames;
    private int actions;
    private int direction;
    private int directionFrames;
    /** The last direction in which the avatar moved. */
    private int heading;

    /** @param held the buttons of the frame before */
    PadGenerator(SplittableRandom random, PlayStyle style, int held) {
        this.random = random;
        this.style = style;
        direction = held & Controls.DIRECTIONS;
        heading = direction;
        directionFrames = random.nextBoolean() ? 0 : random.nextInt(style.holdFrames());
        actionFrames = new int[style.actions().size()];
        for (int button = 0; button < actionFrames.length; button++) {
            PlayStyle.ButtonUse use = style.actions().get(button);
            boolean down = use.upFrames == 0 || (use.downFrames > 0 && (held & bit(button)) != 0);
            actions |= down ? bit(button) : 0;
            actionFrames[button] = random.nextInt(down ? use.downFrames : use.upFrames);
        }
    }

    int next() {
        if (--directionFrames < 0) {
            turn();
        }
        for (int button = 0; button < actionFrames.length; button++) {
            if (--actionFrames[button] < 0) {
                toggle(button);
            }
        }
        return direction | actions;
    }

    /** Tells the generator whether the avatar has moved since the last call. */
    void moved(boolean moved) {
        if (moved) {
            heading = direction;
        } else if (style.steers() && direction != 0) {
            turn();
        }
    }

    private void turn() {
        directionFrames = style.holdFrames() / 4 + random.nextInt(style.holdFrames() * 3 / 2);
        if (random.nextInt(16) == 0) {
            direction = 0;
        } else if (style.favourite() != 0 && random.nextBoolean()) {
            direction = style.favourite();
        } else {
            int backwards = (heading & (UP | LEFT)) << 1 | (heading & (DOWN | RIGHT)) >> 1;
            do {
                direction = WAYS[random.nextInt(style.diagonals() ? WAYS.length : 4)];
            } while ((direction & backwards) != 0 && style.steers() && random.nextInt(4) > 0);
        }
    }

    private void toggle(int button) {
        PlayStyle.ButtonUse use = style.actions().get(button);
        int frames = (actions & bit(button)) == 0 ? use.downFrames : use.upFrames;
        if (frames > 0) {
            actions ^= bit(button);
            actionFrames[button] = random.nextInt(frames);
        }
    }

    private static int bit(int button) {
        return ConsoleButton.A.bit() << button;
    }
}
