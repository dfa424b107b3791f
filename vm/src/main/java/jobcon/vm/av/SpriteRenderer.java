package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.TILE_SIDE;

import java.util.Arrays;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.PictureSize;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.MemoryView;

/** Draws the sprites in sprite RAM from back to front. */
final class SpriteRenderer {
    static final int FARTHEST = Byte.MAX_VALUE;
    static final int NEAREST = Byte.MIN_VALUE;

    private static final int NONE = -1;

    /** Where the last {@link #drawDepths} drew. */
    final ScreenRegion covered = new ScreenRegion();

    private final MemoryView memory;
    private final CartridgeGraphics graphics;
    private final DecodedTiles tiles;
    private final RgbPalettes palettes;
    private final Bitmap screen;

    /** For each depth, the head of a linked list of visible entries, highest entry first. */
    private final int[] firstAtDepth = new int[FARTHEST - NEAREST + 1];

    private final int[] next = new int[MemoryMap.SPRITE_COUNT];

    SpriteRenderer(
            MemoryView memory, CartridgeGraphics graphics, DecodedTiles tiles, RgbPalettes palettes, Bitmap screen) {
        this.memory = memory;
        this.graphics = graphics;
        this.tiles = tiles;
        this.palettes = palettes;
        this.screen = screen;
    }

    /** Buckets the visible sprites by depth. Call before drawing each picture. */
    void sort() {
        Arrays.fill(firstAtDepth, NONE);
        for (int entry = 0; entry < MemoryMap.SPRITE_COUNT; entry++) {
            if (firstTile(entry) != 0 && byteOf(entry, SpriteField.HIDDEN) == 0) {
                int depth = (byte) byteOf(entry, SpriteField.DEPTH);
                next[entry] = firstAtDepth[depth - NEAREST];
                firstAtDepth[depth - NEAREST] = entry;
            }
        }
    }

    /** Returns whether there was any sprite at these depths. */
    boolean drawDepths(int farthest, int nearest) {
        covered.clear();
        boolean any = false;
        for (int depth = farthest; depth >= nearest; depth--) {
            for (int entry = firstAtDepth[depth - NEAREST]; entry != NONE; entry = next[entry]) {
                place(entry);
                any = true;
            }
        }
        return any;
    }

    private void place(int entry) {
        int x = wordOf(entry, SpriteField.X);
        int y = wordOf(entry, SpriteField.Y);
        int scroll = byteOf(entry, SpriteField.SCROLL);
        if (scroll == VideoSpec.WITH_LAYER0 || scroll == VideoSpec.WITH_LAYER1) {
            TileLayer layer = scroll == VideoSpec.WITH_LAYER0 ? TileLayer.BACK : TileLayer.FRONT;
            x -= memory.register(layer.x());
            y -= memory.register(layer.y());
        }
        draw(entry, (short) x, (short) y);
    }

    private void draw(int entry, int left, int top) {
        int firstTile = firstTile(entry);
        PictureSize size = graphics.spriteSize(firstTile, byteOf(entry, SpriteField.SIZE));
        int across = size.tilesAcross();
        int height = size.height();
        int[] palette = palettes.ofSprites[byteOf(entry, SpriteField.PALETTE) & VideoSpec.PALETTES - 1];
        boolean mirrored = (byteOf(entry, SpriteField.FLIP) & VideoSpec.FLIP_X) != 0;
        boolean upsideDown = (byteOf(entry, SpriteField.FLIP) & VideoSpec.FLIP_Y) != 0;
        // Mirroring brings the transparent padding of the last tiles to the left of the picture.
        int start = mirrored ? left + size.width() - across * TILE_SIDE : left;
        int bottom = Math.min(top + height, VideoSpec.HEIGHT);
        for (int column = 0; column < across; column++) {
            int x = start + column * TILE_SIDE;
            if (x <= -TILE_SIDE || x >= VideoSpec.WIDTH) {
                continue;
            }
            int topTile = firstTile + (mirrored ? across - 1 - column : column);
            int y = Math.max(top, 0);
            covered.add(ScreenRegion.columnsOfStrip(x), y, bottom - y);
            int step = upsideDown ? -1 : 1;
            for (int line = upsideDown ? height - 1 - (y - top) : y - top; y < bottom; y++, line += step) {
                int strip = tiles.strip(topTile + (line >> 3) * across, line & 7, mirrored);
                screen.draw(strip, palette, x, y);
            }
        }
    }

    private int firstTile(int entry) {
        return wordOf(entry, SpriteField.TILE) & VideoSpec.TILES - 1;
    }

    private int byteOf(int entry, SpriteField field) {
        return memory.byteAt(address(entry, field));
    }

    private int wordOf(int entry, SpriteField field) {
        return memory.ramWordAt(address(entry, field));
    }

    private static int address(int entry, SpriteField field) {
        return MemoryMap.SPRITES + entry * MemoryMap.SPRITE_SIZE + field.offset();
    }
}
