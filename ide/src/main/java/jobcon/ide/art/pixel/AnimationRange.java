package jobcon.ide.art.pixel;

/** The inclusive range of pictures that form an animation. */
record AnimationRange(int first, int last) {
    static AnimationRange between(int one, int other) {
        return new AnimationRange(Math.min(one, other), Math.max(one, other));
    }

    static AnimationRange rowOf(int picture, SheetGrid layout) {
        int first = picture - picture % layout.columns();
        return new AnimationRange(first, first + layout.columns() - 1);
    }

    int count() {
        return last - first + 1;
    }

    boolean contains(int picture) {
        return picture >= first && picture <= last;
    }

    /** The picture some steps after or before another, wrapping around. */
    int from(int picture, int steps) {
        return first + Math.floorMod(picture - first + steps, count());
    }
}
