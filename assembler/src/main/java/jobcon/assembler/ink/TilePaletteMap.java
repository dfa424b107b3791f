package jobcon.assembler.ink;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import jobcon.assembler.asset.TileSheet;
import jobcon.spec.cart.CartridgeGraphics.TileRun;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.VideoSpec;

/** Maps each of a cartridge's tiles to the palette of the picture that it came from. */
final class TilePaletteMap {
    private static final int NO_SHEET = -1;

    private final List<TileRun> runs;
    private final int[] palettes = new int[VideoSpec.TILES];
    private final BitSet withArt = new BitSet();
    private final BitSet withFont = new BitSet();

    TilePaletteMap(List<TileRun> runs, List<TileSheet> sheets) {
        this.runs = runs;
        Arrays.fill(palettes, NO_SHEET);
        for (TileSheet sheet : sheets) {
            for (int picture = 0; picture < sheet.count(); picture++) {
                int first = sheet.first() + picture * sheet.step();
                int palette = sheet.palettes().get(picture);
                Arrays.fill(palettes, first, first + sheet.step(), palette);
                (first < VideoSpec.FIRST_FREE_TILE ? withFont : withArt).set(palette);
            }
        }
    }

    /** -1 for a tile of no sheet. */
    int paletteOf(int tile) {
        return palettes[tile];
    }

    boolean showsArt(int palette) {
        return withArt.get(palette);
    }

    /** Whether a sheet that replaces part of the font has this palette. */
    boolean showsFont(int palette) {
        return withFont.get(palette);
    }

    /** The highest colour number above 1 that no pixel has, in the tiles of the chosen palettes. */
    OptionalInt spareColour(IntPredicate chosen) {
        BitSet used = new BitSet();
        for (TileRun run : runs) {
            for (int at = 0; at < run.pixels().length(); at++) {
                if (chosen.test(paletteAt(run, at))) {
                    used.set(run.pixels().get(at) >> 4);
                    used.set(run.pixels().get(at) & 0xF);
                }
            }
        }
        int spare = used.previousClearBit(VideoSpec.COLOURS_PER_PALETTE - 1);
        return spare > 1 ? OptionalInt.of(spare) : OptionalInt.empty();
    }

    /** The tiles with colour 1 renumbered. {@code numbers} maps a palette to the new colour index. */
    List<TileRun> withFirstColourAt(Map<Integer, Integer> numbers) {
        List<TileRun> renumbered = new ArrayList<>();
        for (TileRun run : runs) {
            byte[] pixels = run.pixels().toArray();
            for (int at = 0; at < pixels.length; at++) {
                int number = numbers.getOrDefault(paletteAt(run, at), 1);
                int left = pixels[at] >> 4 & 0xF;
                int right = pixels[at] & 0xF;
                pixels[at] = (byte) ((left == 1 ? number : left) << 4 | (right == 1 ? number : right));
            }
            renumbered.add(new TileRun(run.first(), ImmutableBytes.of(pixels)));
        }
        return renumbered;
    }

    private int paletteAt(TileRun run, int offset) {
        return palettes[run.first() + offset / VideoSpec.TILE_BYTES];
    }
}
