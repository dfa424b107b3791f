package jobcon.druaga;

import jobcon.spec.machine.ConsoleButton;

/** The four ways, numbered as the game numbers them. */
enum Way {
    UP(0, -1, ConsoleButton.UP),
    RIGHT(1, 0, ConsoleButton.RIGHT),
    DOWN(0, 1, ConsoleButton.DOWN),
    LEFT(-1, 0, ConsoleButton.LEFT);

    private final int dx;
    private final int dy;
    private final ConsoleButton button;

    Way(int dx, int dy, ConsoleButton button) {
        this.dx = dx;
        this.dy = dy;
        this.button = button;
    }

    static Way of(int number) {
        return values()[number];
    }

    int dx() {
        return dx;
    }

    int dy() {
        return dy;
    }

    /** Its bit in a pad. */
    int pad() {
        return button.bit();
    }

    Way turned(int quartersClockwise) {
        return of(Math.floorMod(ordinal() + quartersClockwise, values().length));
    }

    Way opposite() {
        return turned(2);
    }
}
