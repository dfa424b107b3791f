package jobcon.assembler.asset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import jobcon.spec.cart.Graphics;
import jobcon.spec.machine.Video;

/** Collects one cartridge's tiles and palettes. Colours are given as {@code $RRGGBB}. */
public final class GraphicsBuilder {
    /**
     * The options of a {@code .tiles} directive, already range-checked.
     *
     * @param size one of {@link Sheet#SIZES}
     * @param palette the palette that the sheet must use
     * @param at the sheet's first tile
     * @param transparent a colour of the PNG file that stands for transparent
     */
    public record SheetOptions(int size, OptionalInt palette, OptionalInt at, OptionalInt transparent) {}

    private final TileBank tiles = new TileBank();
    private final PaletteBank palettes;

    public GraphicsBuilder() {
        this(Map.of());
    }

    /** {@code moves} remaps automatically assigned palette numbers, from key to value. */
    GraphicsBuilder(Map<Integer, Integer> moves) {
        palettes = new PaletteBank(moves);
    }

    public Sheet addSheet(String name, String file, byte[] png, SheetOptions options) throws AssetException {
        PngFile header = new PngFile(png);
        Cut cut = Cut.of(header.width, header.height, options.size());
        int first = tiles.place(cut.tiles(), options.at());
        Picture picture = PngPixels.decode(header, options.transparent().orElse(PngPixels.NO_KEY));
        Colouring colouring = new Colouring(name, picture, cut, palettes, options.palette());
        tiles.store(name, first, cut, colouring);
        return new Sheet(name, file, first, cut.size(), cut.columns(), colouring.palettes());
    }

    public Sheet addSheet(String name, PixelRows rows, SheetOptions options) throws AssetException {
        Cut cut = Cut.of(rows.width(), rows.height(), options.size());
        int first = tiles.place(cut.tiles(), options.at());
        tiles.store(name, first, cut, rows::number);
        List<Integer> shownIn =
                Collections.nCopies(cut.count(), options.palette().orElse(0));
        return new Sheet(name, "", first, cut.size(), cut.columns(), shownIn);
    }

    /** Adds a palette of colours 1 onward, and returns its number. {@code zero} is the value stored for colour 0. */
    public int addPalette(String name, List<Integer> colours, int zero, OptionalInt at) throws AssetException {
        if (colours.size() > PaletteBank.COLOURS) {
            throw new AssetException(
                    "there are " + colours.size() + " colours, but a palette holds " + PaletteBank.COLOURS,
                    "colour 0 is transparent, so a palette starts with colour 1");
        }
        List<Integer> narrowed = new ArrayList<>();
        for (int rgb : colours) {
            narrowed.add(Video.colour(rgb));
        }
        return palettes.declare(name, Video.colour(zero), narrowed, at);
    }

    /** The colours of a PNG file, in the order that they would have as a sheet's own palette. */
    public static List<Integer> coloursOf(byte[] png, OptionalInt transparent) throws AssetException {
        Picture picture = PngPixels.decode(new PngFile(png), transparent.orElse(PngPixels.NO_KEY));
        List<Integer> inks = picture.inks();
        Optional<List<Integer>> entries = picture.indexed() ? IndexedOrder.of(picture, inks) : Optional.empty();
        List<Integer> colours = new ArrayList<>();
        for (int colour : entries.isPresent() ? IndexedOrder.colours(picture, entries.get()) : picture.colours(inks)) {
            colours.add(Video.rgb(colour));
        }
        return colours;
    }

    /** The pixel count in a PNG file's header, or 0 if the file is rejected before decoding. */
    public static int pixelsIn(byte[] png) {
        try {
            PngFile header = new PngFile(png);
            return header.width * header.height;
        } catch (AssetException refused) {
            return 0;
        }
    }

    List<Integer> coloursOf(int palette) {
        return List.copyOf(palettes.colours(palette));
    }

    Map<Integer, PaletteOwner> paletteOwners() {
        return palettes.owners();
    }

    public Graphics build() {
        return new Graphics(tiles.runs(), palettes.palettes());
    }
}
