package jobcon.ide.art.canvas;

/** The coordinates of a pixel in a sheet or a tile in a map. They may be out of bounds. */
public record GridPoint(int x, int y) {}
