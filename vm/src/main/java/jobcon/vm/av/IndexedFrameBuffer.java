package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.HEIGHT;
import static jobcon.spec.machine.VideoSpec.TILE_SIDE;
import static jobcon.spec.machine.VideoSpec.WIDTH;

import java.util.Arrays;

/**
 * An indexed-colour frame buffer: a plane of colour numbers and a plane of palette numbers, packed like the strips of
 * {@link DecodedTiles}. Eight pixels are drawn at once without branching, and each pixel's colour is looked up only
 * once, at the end.
 */
final class IndexedFrameBuffer {
    private static final int EVERY_PIXEL = 0x11111111;
    /** An extra strip on each side absorbs pixels that overhang the screen. */
    private static final int STRIPS_PER_LINE = WIDTH / TILE_SIDE + 2;

    private final int[] colours = new int[HEIGHT * STRIPS_PER_LINE];
    private final int[] palettes = new int[HEIGHT * STRIPS_PER_LINE];

    /** Marks the pixels that {@link #fill} set to colour 0 of palette 0. Everywhere else, that value means the backdrop. */
    private final int[] filledWithZero = new int[HEIGHT * STRIPS_PER_LINE];

    private boolean anyFilledWithZero;

    /** Makes every pixel the backdrop. */
    void clear() {
        Arrays.fill(colours, 0);
        Arrays.fill(palettes, 0);
        if (anyFilledWithZero) {
            Arrays.fill(filledWithZero, 0);
            anyFilledWithZero = false;
        }
    }

    /** Like {@link #draw}, but draws all eight pixels, those of colour 0 too. */
    void fill(int strip, int palette, int x, int y) {
        int tint = palette * EVERY_PIXEL;
        int at = y * STRIPS_PER_LINE + (x >> 3) + 1;
        int shift = 4 * (x & 7);
        int first = -1 >>> shift;
        merge(at, strip >>> shift, tint, first);
        merge(at + 1, strip << 1 << 31 - shift, tint, ~first);
        if (palette == 0) {
            filledWithZero[at] |= first;
            filledWithZero[at + 1] |= ~first;
            anyFilledWithZero = true;
        }
    }

    /** Draws a strip's opaque pixels from (x, y). The line must be on the screen, and x from -8 to 255. */
    void draw(int strip, int palette, int x, int y) {
        if (strip == 0) {
            return;
        }
        int opaque = nonZero(strip);
        int tint = palette * EVERY_PIXEL;
        int at = y * STRIPS_PER_LINE + (x >> 3) + 1;
        int shift = 4 * (x & 7);
        merge(at, strip >>> shift, tint, opaque >>> shift);
        // In two steps, because a shift by 32 would be a shift by 0.
        merge(at + 1, strip << 1 << 31 - shift, tint, opaque << 1 << 31 - shift);
    }

    /** A mask with all four bits set for each non-zero pixel. */
    private static int nonZero(int strip) {
        int pairs = strip | strip >>> 2;
        return ((pairs | pairs >>> 1) & EVERY_PIXEL) * 15;
    }

    private void merge(int at, int strip, int tint, int opaque) {
        colours[at] = colours[at] & ~opaque | strip;
        palettes[at] = palettes[at] & ~opaque | tint & opaque;
    }

    /** Fills {@code pixels} from {@code shades}, which has an entry for each {@code 16 * palette + colour}. */
    void toRgb(int[] shades, int backdrop, int[] pixels) {
        int zero = shades[0];
        shades[0] = backdrop;
        lookUp(shades, pixels);
        shades[0] = zero;
        if (anyFilledWithZero) {
            paintOpaqueZeros(zero, pixels);
        }
    }

    private void paintOpaqueZeros(int shade, int[] pixels) {
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x += TILE_SIDE) {
                int at = y * STRIPS_PER_LINE + x / TILE_SIDE + 1;
                int zeros = filledWithZero[at] & ~nonZero(colours[at] | palettes[at]);
                for (int to = y * WIDTH + x; zeros != 0; to++, zeros <<= 4) {
                    if (zeros < 0) {
                        pixels[to] = shade;
                    }
                }
            }
        }
    }

    private void lookUp(int[] shades, int[] pixels) {
        int to = 0;
        for (int y = 0; y < HEIGHT; y++) {
            int first = y * STRIPS_PER_LINE + 1;
            for (int at = first; at < first + WIDTH / TILE_SIDE; at++) {
                int even = palettes[at] & 0xF0F0F0F0 | colours[at] >>> 4 & 0x0F0F0F0F;
                int odd = palettes[at] << 4 & 0xF0F0F0F0 | colours[at] & 0x0F0F0F0F;
                for (int shift = 24; shift >= 0; shift -= 8) {
                    pixels[to++] = shades[even >>> shift & 0xFF];
                    pixels[to++] = shades[odd >>> shift & 0xFF];
                }
            }
        }
    }
}
