package jobcon.ide.debugger.inspect.video;

/** A tile as a cell or a sprite draws it. */
record Stamp(int tile, int palette, boolean flipX, boolean flipY) {
    String describe() {
        String flips =
                flipX && flipY ? ", flipped both ways" : flipX ? ", flipped in x" : flipY ? ", flipped in y" : "";
        return "tile " + tile + ", palette " + palette + flips;
    }
}
