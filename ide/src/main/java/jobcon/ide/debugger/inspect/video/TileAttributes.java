package jobcon.ide.debugger.inspect.video;

/** A tile number with the palette and flips that a cell or a sprite gives it. */
record TileAttributes(int tile, int palette, boolean flipX, boolean flipY) {
    String describe() {
        String flips =
                flipX && flipY ? ", flipped both ways" : flipX ? ", flipped in x" : flipY ? ", flipped in y" : "";
        return "tile " + tile + ", palette " + palette + flips;
    }
}
