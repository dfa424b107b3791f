package jobcon.spec.cart;

import java.util.List;

/** A cartridge's own tiles and palettes, each list in ascending order. They replace the machine's defaults. */
public record CartridgeGraphics(List<TileRun> tiles, List<Palette> palettes) {
    public static final CartridgeGraphics NONE = new CartridgeGraphics(List.of(), List.of());

    public CartridgeGraphics {
        tiles = List.copyOf(tiles);
        palettes = List.copyOf(palettes);
    }

    /** Tiles numbered from {@code first}, 32 bytes each. Runs neither overlap nor touch. */
    public record TileRun(int first, ImmutableBytes pixels) {}

    /** The sixteen 15-bit colours that a palette has after reset. Colour 0 is never shown. */
    public record Palette(int number, List<Integer> colours) {
        public Palette {
            colours = List.copyOf(colours);
        }
    }
}
