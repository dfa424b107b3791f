package jobcon.vm.av;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.MachineRevision;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RendererTest {
    private static final int[] DEPTHS = {-128, -65, -64, -63, -1, 0, 0, 0, 1, 63, 64, 65, 127};
    private static final int[] SIZES = {0, 8, 15, 16, 31, 32, 255};
    /** In RAM, running into the I/O page, running out of it into ROM, and wrapping round to RAM. */
    private static final int[] LINE_TABLES = {0x0101, 0x5D80, 0x5FF0, 0xFF01};

    /** Every reserved bit and register is scrambled too, and revision 1 must ignore them. */
    @ParameterizedTest
    @CsvSource({
        "0, ONE", "1, ONE", "2, ONE", "3, ONE", "4, ONE", "5, ONE", "6, ONE", "7, ONE", "8, ONE", "9, ONE", "10, ONE",
        "11, ONE", "0, TWO", "2, TWO", "4, TWO", "5, TWO", "7, TWO", "10, TWO"
    })
    void everyPixelOfARandomSceneIsAsTheManualSays(int seed, MachineRevision revision) {
        Random random = new Random(seed);
        byte[] tiles = halfClearTiles(random);
        Rig rig = new Rig(
                new CartridgeGraphics(
                        List.of(new CartridgeGraphics.TileRun(0, ImmutableBytes.of(tiles))), List.of(), List.of()),
                revision);
        Renderer renderer = new Renderer(rig.machine);
        rig.scramble(0, 0x5C00, random);
        // Nothing of an earlier picture may show through.
        renderer.render();
        rig.scramble(0x5F30, 0x5F60, random);
        arrangeLayer(rig, 0, seed % 4, LINE_TABLES[seed / 4], random);
        arrangeLayer(rig, 1, new int[] {0, 2, 2, 1}[seed % 4], LINE_TABLES[3 - seed / 4], random);
        for (int entry = 0x4000; entry < 0x4C00; entry += 12) {
            arrangeSprite(rig, entry, random);
        }
        rig.setWord(0x5A00, seed % 2 == 0 ? 0x9234 : 0x1234);
        for (int registers = 0x5F40; registers <= 0x5F50; registers += 16) {
            rig.setByte(registers + 9, 40 + random.nextInt(40));
            rig.setWord(registers + 10, random.nextInt(0x5000));
            rig.setWord(registers + 12, rig.wordAt(registers + 2) / 8 + (seed == 4 ? 1 : 0));
        }
        rig.runFrame();

        int[] pixels = renderer.render();
        ManualPicture manual = new ManualPicture(rig, tiles);
        for (int i = 0; i < 256 * 256; i++) {
            int expected = manual.pixel(i % 256, i / 256);
            if (pixels[i] != expected) {
                fail("(%d, %d) is %08X, not %08X", i % 256, i / 256, pixels[i], expected);
            }
        }
        assertThat(IntStream.of(pixels).distinct().count()).isGreaterThan(200);
    }

    @Test
    void aRendererShowsNothingThatItCachedForAnEarlierPicture() {
        Random random = new Random(1);
        byte[] tiles = halfClearTiles(random);
        Rig rig = new Rig(
                new CartridgeGraphics(
                        List.of(new CartridgeGraphics.TileRun(0, ImmutableBytes.of(tiles))), List.of(), List.of()),
                MachineRevision.TWO);
        rig.scramble(0, 0x3000, random);
        Renderer renderer = new Renderer(rig.machine);
        for (int picture = 0; picture < 180; picture++) {
            switch (picture % 9) {
                case 0 -> rig.setWord(0x2000 + 2 * random.nextInt(2048), random.nextInt());
                case 1 -> rig.setWord(0x5A00 + 2 * random.nextInt(256), random.nextInt());
                case 2 -> rig.setWord(0x5A00 + 32 * random.nextInt(16), random.nextInt());
                case 3 -> rig.setWord(0x5F30, random.nextInt(2));
                case 4 -> rig.scramble(0x5F40, 0x5F44, random);
                case 5 -> rig.setByte(0x5F48, new int[] {0, 0, 0, 1, 2}[random.nextInt(5)]);
                case 6 -> arrangeSprite(rig, 0x4000 + 12 * random.nextInt(8), random);
                case 7 -> rig.setWord(new int[] {0x5F3C, 0x5F44, 0x5F4E}[random.nextInt(3)], random.nextInt(3) << 8);
                default -> {
                    rig.setByte(0x5F49, random.nextInt(80));
                    rig.setWord(0x5F4C, rig.wordAt(0x5F42) / 8);
                }
            }
            rig.runFrame();
            assertThat(Arrays.mismatch(renderer.render(), new Renderer(rig.machine).render()))
                    .as("the first wrong pixel of picture %d", picture)
                    .isEqualTo(-1);
        }
    }

    @Test
    void textNeedsNoAssets() {
        Rig rig = new Rig(CartridgeGraphics.NONE);
        rig.setWord(0x3000 + 2 * 128 + 2 * 3, 'F' + 10 * 1024);
        int[] pixels = new Renderer(rig.machine).render();

        StringBuilder seen = new StringBuilder();
        for (int y = 16; y < 24; y++) {
            for (int x = 24; x < 32; x++) {
                seen.append(pixels[256 * y + x] == 0xFFFFE752 ? '#' : '.');
            }
            seen.append('\n');
        }
        assertThat(seen).hasToString("""
                #######.
                ##......
                ##......
                #####...
                ##......
                ##......
                ##......
                ........
                """);
        assertThat(IntStream.of(pixels).filter(pixel -> pixel != 0xFF000000)).hasSize(22);
    }

    @Test
    void everyGlyphOfTheFontIsItsOwn() {
        DecodedTiles tiles = new DecodedTiles(CartridgeGraphics.NONE);
        Set<List<Integer>> glyphs = new HashSet<>();
        for (int tile = 1; tile < 128; tile++) {
            assertThat(glyphs.add(pixelsOf(tiles, tile))).as("tile %d", tile).isTrue();
            assertThat(pixelsOf(tiles, tile)).isSubsetOf(0, 1);
        }
        assertThat(pixelsOf(tiles, 1)).containsOnly(1);
        for (int blank : new int[] {0, ' ', 128, 4095}) {
            assertThat(pixelsOf(tiles, blank)).containsOnly(0);
        }
    }

    @Test
    void aCartridgesTileReplacesTheGlyphWhollyAndAlone() {
        byte[] tile = new byte[32];
        tile[5] = (byte) 0xF0;
        DecodedTiles tiles = new DecodedTiles(new CartridgeGraphics(
                List.of(new CartridgeGraphics.TileRun('A', ImmutableBytes.of(tile))), List.of(), List.of()));

        assertThat(tiles.pixel('A', 2, 1)).isEqualTo(15);
        assertThat(pixelsOf(tiles, 'A')).filteredOn(colour -> colour != 0).hasSize(1);
        assertThat(pixelsOf(tiles, 'B')).isEqualTo(pixelsOf(new DecodedTiles(CartridgeGraphics.NONE), 'B'));
    }

    private static List<Integer> pixelsOf(DecodedTiles tiles, int tile) {
        return IntStream.range(0, 64)
                .mapToObj(i -> tiles.pixel(tile, i % 8, i / 8))
                .toList();
    }

    private static byte[] halfClearTiles(Random random) {
        byte[] tiles = new byte[4096 * 32];
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = (byte) (random.nextInt() & new int[] {0, 0x0F, 0xF0, 0xFF}[random.nextInt(4)]);
        }
        return tiles;
    }

    private static void arrangeLayer(Rig rig, int layer, int mode, int lineTable, Random random) {
        rig.setWord(0x5F46 + 16 * layer, lineTable);
        rig.setByte(0x5F48 + 16 * layer, random.nextInt() << 2 | mode);
        for (int i = 0; i < 600; i++) {
            rig.setWord(0x2000 + 0x1000 * layer + 2 * random.nextInt(2048), random.nextInt() << 10);
        }
        for (int i = 0; i < 100; i++) {
            rig.setWord(0x0101 + 2 * random.nextInt(512), 0x8000);
        }
    }

    private static void arrangeSprite(Rig rig, int entry, Random random) {
        int follows = random.nextInt(4);
        for (int axis = 0; axis < 4 && random.nextInt(20) > 0; axis += 2) {
            int scroll = follows == 1 || follows == 2 ? rig.wordAt(0x5F30 + 16 * follows + axis) : 0;
            rig.setWord(entry + axis, scroll + random.nextInt(300) - 36);
        }
        int[] tiles = {0, 0x1000, 4090, random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt()};
        rig.setWord(entry + 4, tiles[random.nextInt(tiles.length)]);
        rig.setByte(entry + 8, SIZES[random.nextInt(SIZES.length)]);
        rig.setByte(entry + 9, DEPTHS[random.nextInt(DEPTHS.length)]);
        rig.setByte(entry + 10, follows);
        rig.setByte(entry + 11, random.nextInt(10) == 0 ? random.nextInt() : 0);
    }
}
