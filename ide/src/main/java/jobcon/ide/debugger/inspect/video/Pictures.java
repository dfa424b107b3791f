package jobcon.ide.debugger.inspect.video;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Video;
import jobcon.vm.av.Tiles;
import jobcon.vm.debug.DebugView;

/** Draws tiles, sprites and layers from one view. Where nothing is drawn, the game's backdrop shows. */
final class Pictures {
    static final int LAYER_WIDTH = Video.LAYER_COLUMNS * Video.TILE_SIDE;
    static final int LAYER_HEIGHT = Video.LAYER_ROWS * Video.TILE_SIDE;

    private final DebugView view;
    private final Tiles tiles;
    private final int[] shades = new int[Video.PALETTES * Video.COLOURS_PER_PALETTE];

    Pictures(DebugView view, Tiles tiles) {
        this.view = view;
        this.tiles = tiles;
        int backdrop = view.wordAt(IoRegister.BACKDROP.address());
        for (int shade = 0; shade < shades.length; shade++) {
            boolean clear = shade % Video.COLOURS_PER_PALETTE == 0;
            shades[shade] = Video.rgb(clear ? backdrop : view.wordAt(MemoryMap.PALETTES + 2 * shade));
        }
    }

    DebugView view() {
        return view;
    }

    /** As {@code $RRGGBB}. */
    int shade(int palette, int colour) {
        return shades[palette * Video.COLOURS_PER_PALETTE + colour];
    }

    /** Whether the layers show this palette's colour 0. */
    boolean isOpaque(int palette) {
        return Video.isOpaque(colourZero(palette), view.cartridge().revision());
    }

    /** As {@code $RRGGBB}: what a layer's cell in this palette has behind its tile. */
    int background(int palette) {
        return isOpaque(palette) ? Video.rgb(colourZero(palette)) : shades[0];
    }

    private int colourZero(int palette) {
        return view.wordAt(MemoryMap.PALETTES + palette * MemoryMap.PALETTE_SIZE);
    }

    /** Rows of consecutive tiles, each in the palette that is given for it. */
    BufferedImage sheet(int first, int columns, int rows, IntUnaryOperator paletteOf) {
        BufferedImage image = blank(columns * Video.TILE_SIDE, rows * Video.TILE_SIDE);
        for (int i = 0; i < columns * rows && first + i < Video.TILES; i++) {
            draw(
                    image,
                    i % columns,
                    i / columns,
                    new Stamp(first + i, paletteOf.applyAsInt(first + i), false, false),
                    shades[0]);
        }
        return image;
    }

    BufferedImage sprite(Sprite sprite) {
        int across = sprite.side() / Video.TILE_SIDE;
        Stamp first = sprite.stamp();
        BufferedImage image = blank(sprite.side(), sprite.side());
        for (int i = 0; i < across * across; i++) {
            draw(
                    image,
                    first.flipX() ? across - 1 - i % across : i % across,
                    first.flipY() ? across - 1 - i / across : i / across,
                    new Stamp(first.tile() + i, first.palette(), first.flipX(), first.flipY()),
                    shades[0]);
        }
        return image;
    }

    BufferedImage layer(Layer layer) {
        BufferedImage image = blank(LAYER_WIDTH, LAYER_HEIGHT);
        for (int row = 0; row < Video.LAYER_ROWS; row++) {
            for (int column = 0; column < Video.LAYER_COLUMNS; column++) {
                Optional<Stamp> stamp = layer.stamp(view, column, row);
                if (stamp.isPresent()) {
                    draw(image, column, row, stamp.get(), background(stamp.get().palette()));
                }
            }
        }
        return image;
    }

    private BufferedImage blank(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Arrays.fill(pixels(image), shades[0]);
        return image;
    }

    private void draw(BufferedImage image, int column, int row, Stamp stamp, int background) {
        int[] pixels = pixels(image);
        int last = Video.TILE_SIDE - 1;
        for (int y = 0; y <= last; y++) {
            int at = ((row * Video.TILE_SIDE + y) * image.getWidth()) + column * Video.TILE_SIDE;
            for (int x = 0; x <= last; x++) {
                int colour = tiles.pixel(stamp.tile(), stamp.flipX() ? last - x : x, stamp.flipY() ? last - y : y);
                pixels[at + x] = colour == 0 ? background : shade(stamp.palette(), colour);
            }
        }
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }
}
