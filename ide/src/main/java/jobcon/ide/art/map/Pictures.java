package jobcon.ide.art.map;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.asset.Square;
import jobcon.spec.cart.Graphics;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.Video;
import jobcon.vm.av.Tiles;

/** The pictures of one build, in the colours that they have after a reset. */
final class Pictures {
    private static final int OPAQUE = 0xFF000000;

    private record Key(int tile, int size, int palette) {}

    /** A picture, and the mean of its colours, which is what an overview shows. */
    record Drawn(BufferedImage image, int mean) {}

    private final Graphics graphics;
    private final Tiles tiles;
    private final Map<Key, Drawn> drawn = new HashMap<>();

    Pictures(Graphics graphics) {
        this.graphics = graphics;
        tiles = new Tiles(graphics);
    }

    /** As {@code $RRGGBB}. */
    int colour(int palette, int number) {
        for (Graphics.Palette own : graphics.palettes()) {
            if (own.number() == palette) {
                return Video.rgb(own.colours().get(number));
            }
        }
        return Video.rgb(DefaultPalettes.colour(palette, number));
    }

    /** Unflipped. Nothing for an empty square, or for one that no layer could show. */
    Optional<Drawn> of(Square square, Numbering numbering) {
        return numbering
                .rangeOf(square)
                .filter(range -> exists(square, numbering))
                .map(range -> {
                    Sheet sheet = range.sheet();
                    int picture = square.plainNumber() - range.first();
                    int palette = square.palette() == Square.OWN_PALETTE
                            ? sheet.palettes().get(picture)
                            : square.palette();
                    return drawn.computeIfAbsent(
                            new Key(sheet.first() + picture * sheet.step(), sheet.size(), palette), this::draw);
                });
    }

    static boolean exists(Square square, Numbering numbering) {
        return !square.isRotated()
                && numbering
                        .rangeOf(square)
                        .filter(range -> square.plainNumber() - range.first() < range.count())
                        .isPresent();
    }

    /** False if there is nothing to paint. */
    boolean paint(Graphics2D pen, Square square, Numbering numbering, int x, int y, int side) {
        Optional<Drawn> picture = of(square, numbering);
        picture.ifPresent(found -> pen.drawImage(
                found.image(),
                square.flipX() ? x + side : x,
                square.flipY() ? y + side : y,
                square.flipX() ? -side : side,
                square.flipY() ? -side : side,
                null));
        return picture.isPresent();
    }

    private Drawn draw(Key key) {
        int side = Video.TILE_SIDE;
        BufferedImage image = new BufferedImage(key.size(), key.size(), BufferedImage.TYPE_INT_ARGB);
        int red = 0;
        int green = 0;
        int blue = 0;
        int opaque = 0;
        for (int y = 0; y < key.size(); y++) {
            for (int x = 0; x < key.size(); x++) {
                int number = tiles.pixel(key.tile() + y / side * (key.size() / side) + x / side, x % side, y % side);
                if (number != 0) {
                    int rgb = colour(key.palette(), number);
                    image.setRGB(x, y, OPAQUE | rgb);
                    red += (rgb >> 16) & 0xFF;
                    green += (rgb >> 8) & 0xFF;
                    blue += rgb & 0xFF;
                    opaque++;
                }
            }
        }
        return new Drawn(
                image, opaque == 0 ? 0 : OPAQUE | (red / opaque) << 16 | (green / opaque) << 8 | (blue / opaque));
    }
}
