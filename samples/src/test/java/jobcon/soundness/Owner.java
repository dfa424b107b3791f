package jobcon.soundness;

/** What may run a piece of code. Each has all that the ones before it have. */
enum Owner {
    /** Main, a handler or any job. */
    ANYONE(0),
    RESIDENT(0),
    SPRITE(1),
    TWO_SPRITES(2),
    FIVE_SPRITES(5);

    final int sprites;

    Owner(int sprites) {
        this.sprites = sprites;
    }

    boolean covers(Owner other) {
        return compareTo(other) >= 0;
    }

    boolean mayBecome(Owner other) {
        return covers(other) && (sprites == 0) == (other.sprites == 0);
    }

    String jobOptions() {
        return sprites == 0 ? "resident" : "sprite, sprites = " + sprites;
    }

    /** The line that gives a job or proc its fields. */
    String fields() {
        return sprites == 0 ? "" : "\n.use actor";
    }
}
