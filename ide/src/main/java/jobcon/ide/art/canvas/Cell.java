package jobcon.ide.art.canvas;

/** A pixel of a picture or a place of a map. It may lie outside either. */
public record Cell(int x, int y) {}
