package jobcon.soundness;

/** What runs a piece of code. Each has all that the ones before it have. */
enum Owner {
    MAIN(""),
    RESIDENT("resident"),
    SPRITE("sprite"),
    TWO_SPRITES("sprite, sprites = 2");

    final String jobOptions;

    Owner(String jobOptions) {
        this.jobOptions = jobOptions;
    }

    boolean covers(Owner other) {
        return compareTo(other) >= 0;
    }
}
