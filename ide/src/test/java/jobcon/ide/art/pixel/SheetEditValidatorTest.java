package jobcon.ide.art.pixel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.image.RasterImage;
import jobcon.ide.art.canvas.DrawingTool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The editor cannot make a picture that the assembler refuses. */
class SheetEditValidatorTest {
    private static final String PLAIN = ".tiles art, \"art.png\"\n";
    private static final String ONE_PALETTE = PLAIN + ".assert art.palette < 16\n";
    private static final String FIXED = ".palette p, $080000, $100000, $00FF00\n.tiles art, \"art.png\", palette = p\n";

    /** The first picture has colours 1 to 15. */
    private static byte[] full() {
        return PixelEditorFixture.sheet(16, 8, 20, (x, y) -> x < 8 && y < 2 ? 8 * y + x : 0);
    }

    @Test
    void aSixteenthColourIsRefusedInAPictureButNotInASheet() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(PLAIN, full());
        desk.dot(16, 0, 7);
        assertThat(desk.drawing.message()).contains("tile 0", "16 colours");
        assertThat(desk.drawing.shown().entry(0, 7)).isZero();
        assertThat(desk.stores).isZero();
        desk.dot(16, 8, 0);
        assertThat(desk.stored(8, 0, 1, 1)).isEqualTo("g");
    }

    @Test
    void aSheetWhosePaletteTheProgramNamesKeepsToOne() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(ONE_PALETTE, full());
        desk.dot(16, 8, 0);
        assertThat(desk.drawing.message()).contains("art.palette is used", "main.asm:2");
        assertThat(desk.stores).isZero();
    }

    @Test
    void anEditThatNeedsABuildShowsAtOnceAndIsUndoneIfTheBuildFails() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(ONE_PALETTE, full());
        List<Runnable> checks = new ArrayList<>();
        desk.background = checks::add;
        desk.dot(16, 8, 0);
        desk.dot(16, 9, 0);
        assertThat(desk.stored(8, 0, 2, 1)).isEqualTo("gg");
        checks.forEach(Runnable::run);
        assertThat(desk.png).isEqualTo(full());
        assertThat(desk.drawing.shown().entry(8, 0)).isZero();
        assertThat(desk.drawing.message()).contains("art.palette is used");
    }

    @Test
    void largeImagesAreCheckedInTheBackground() throws AssetException {
        Random noise = new Random(1);
        byte[] large = PixelEditorFixture.sheet(224, 224, 20, (x, y) -> x < 8 && y < 2 ? 8 * y + x : noise.nextInt(16));
        PixelEditorFixture desk = new PixelEditorFixture(PLAIN, large);
        List<Runnable> checks = new ArrayList<>();
        desk.background = checks::add;
        desk.dot(2, 1, 0);
        checks.remove(0).run();
        desk.dot(1, 2, 0);
        checks.remove(0).run();
        desk.dot(16, 0, 7);
        assertThat(desk.stored(0, 7, 1, 1)).isEqualTo("g");
        checks.remove(0).run();
        assertThat(desk.drawing.message()).contains("tile 0", "16 colours");
        assertThat(desk.stores).isEqualTo(2);
        assertThat(desk.stored(0, 0, 4, 1)).isEqualTo(".213");
    }

    @Test
    void aGivenPaletteIsOfferedAndHeldTo() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(FIXED, PixelEditorFixture.sheet(8, 8, 4, (x, y) -> 0));
        assertThat(desk.drawing.offeredColours()).containsExactly(31 << 5);
        assertThat(desk.drawing.isAllowed(3)).isFalse();
        desk.dot(3, 0, 0);
        assertThat(desk.drawing.message()).contains("not in palette 1");

        desk.selection.paste(IndexedBitmap.of(1, 1, PixelEditorFixture.reds(9), (x, y) -> 8));
        assertThat(desk.drawing.message()).contains("nearest");
        assertThat(desk.stored(0, 0, 1, 1)).isEqualTo("2");
    }

    @Test
    void theEraserPaintsTheColourThatTheSourceCallsTransparent() throws AssetException {
        SheetPalette colours = new SheetPalette(List.of(0xFF00FF00, 0xFFFF01FF), SheetPalette.NO_KEY);
        byte[] png = new SheetPngFile(IndexedBitmap.of(8, 8, colours, (x, y) -> x == 7 ? 1 : 0), false).encode();
        PixelEditorFixture desk = new PixelEditorFixture(".tiles art, \"art.png\", transparent = $FF01FF", png);
        desk.drag(DrawingTool.ERASER, false, 0, 0);
        assertThat(RasterImage.read(desk.png).argb(0, 0)).isEqualTo(0xFFFF01FF);
        assertThat(desk.drawing.shown().image().getRGB(0, 0)).isZero();
    }

    @Test
    void aSheetCannotLoseAPictureOfAMapOrOutgrowTheMachine() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(PLAIN + ".map level, \"level.csv\", art", full());
        desk.drawing.resize(1, 1, false);
        assertThat(desk.drawing.message()).contains("level.csv", "picture 1");
        desk.drawing.resize(64, 63, false);
        assertThat(desk.drawing.message()).contains("4032 tiles", "3968");
        assertThat(desk.stores).isZero();
    }

    @Test
    void aRefusedSheetCanBeMendedAndThenStaysSound() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(
                PLAIN, PixelEditorFixture.sheet(8, 8, 20, (x, y) -> 8 * y + x < 18 ? 8 * y + x : 0));
        desk.drag(DrawingTool.ERASER, false, 1, 2);
        assertThat(desk.drawing.validator().existingError()).isPresent();
        desk.drag(DrawingTool.ERASER, false, 0, 2);
        assertThat(desk.drawing.validator().existingError()).isEmpty();
        desk.dot(16, 0, 2);
        assertThat(desk.stores).isEqualTo(2);
    }

    @Test
    void aSharedPaletteCannotChangeWhenNoneIsFree() throws AssetException {
        PixelEditorFixture desk =
                new PixelEditorFixture(palettes(14) + PLAIN + ".tiles twin, \"twin.png\"", PixelEditorFixture.twin());
        desk.drawing.commit(desk.drawing.recoloured(31));
        assertThat(desk.drawing.message()).contains("all 16 are in use", "shares its palette with twin");
        assertThat(desk.stores).isZero();
    }

    private static String palettes(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> ".palette p" + n + ", $FFFFFF\n")
                .collect(Collectors.joining());
    }

    @Test
    void anErrorElsewhereStopsNoEdit() throws AssetException {
        PixelEditorFixture desk = new PixelEditorFixture(PLAIN + ".assert nonsense\n", full());
        desk.drawing.resize(3, 1, false);
        assertThat(desk.stores).isEqualTo(1);
    }

    @Test
    void aFileThatNoProgramUsesIsHeldToTheRulesOfTiles() {
        SheetEditValidator rules = SheetEditValidator.standalone(PixelEditorFixture.FILE, full());
        assertThatCode(() -> rules.needsRebuild(PixelEditorFixture.sheet(16, 8, 20, (x, y) -> x)))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> rules.needsRebuild(PixelEditorFixture.sheet(16, 8, 20, (x, y) -> (8 * y + x) % 20)))
                .isInstanceOf(AssetException.class);
    }

    static Stream<String> programs() {
        return Stream.of(
                PLAIN,
                ONE_PALETTE,
                FIXED,
                ".palette own, \"art.png\"\n.tiles art, \"art.png\", size = 16, palette = own",
                ".tiles art, \"art.png\", size = 16, transparent = $080000\n.tiles again, \"art.png\", at = 200",
                PLAIN + ".map level, \"level.csv\", art\n.assert art.count < 20",
                palettes(13) + PLAIN);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void anyEditsLeaveAProgramThatBuilds(String source) throws AssetException {
        for (boolean indexed : new boolean[] {true, false}) {
            Random random = new Random(indexed ? 1 : 2);
            PixelEditorFixture desk = new PixelEditorFixture(
                    source,
                    new SheetPngFile(IndexedBitmap.of(32, 16, PixelEditorFixture.reds(32), (x, y) -> x % 3), indexed)
                            .encode());
            int refusals = 0;
            for (int step = 0; step < 80; step++) {
                int stores = desk.stores;
                edit(desk, random);
                refusals += desk.drawing.message().isEmpty() ? 0 : 1;
                if (desk.stores > stores) {
                    assertThat(desk.build().renderDiagnostics())
                            .as("step %d", step)
                            .doesNotContain("error");
                }
            }
            assertThat(desk.stores).as("edits made").isGreaterThan(10);
            assertThat(refusals).as("edits refused").isPositive();
        }
    }

    private static void edit(PixelEditorFixture desk, Random random) {
        PixelEditorModel drawing = desk.drawing;
        drawing.selectEntry(random.nextInt(256));
        switch (random.nextInt(12)) {
            case 0 -> drawing.resize(1 + random.nextInt(6), 1 + random.nextInt(4), random.nextBoolean());
            case 1 -> drawing.addColour(random.nextInt(1 << 15));
            case 2 -> drawing.commit(drawing.recoloured(random.nextInt(1 << 15)));
            case 3 -> desk.selection.transform(random.nextBoolean() ? IndexedBitmap::rotated : IndexedBitmap::flippedX);
            case 4 -> desk.selection.nudge(random.nextInt(9) - 4, random.nextInt(9) - 4);
            case 5 ->
                desk.selection.paste(IndexedBitmap.of(
                        1 + random.nextInt(12), 4, PixelEditorFixture.reds(32), (x, y) -> random.nextInt(32)));
            case 6 -> desk.selection.delete();
            case 7 -> desk.selection.selectNone();
            default ->
                desk.drag(
                        DrawingTool.values()[random.nextInt(DrawingTool.values().length)],
                        random.nextBoolean(),
                        random.ints(6, -4, 28).toArray());
        }
    }
}
