package jobcon.ide.art.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.map.MapGrid;
import jobcon.assembler.asset.map.MapTile;
import jobcon.assembler.asset.map.TileNumbering;
import jobcon.ide.art.canvas.DrawingTool;
import jobcon.ide.art.canvas.GridPoint;
import jobcon.ide.service.asset.EditableMap;
import org.junit.jupiter.api.Test;

/** A grid is written as its rows, with a digit for each picture and a dot for none. */
class MapToolControllerTest {
    private final List<String> commits = new ArrayList<>();
    private final MapToolController painter = new MapToolController(this::commit);

    private void commit(MapGrid grid) {
        commits.add(text(grid));
        painter.load(grid);
    }

    private static MapGrid grid(String text) {
        List<String> rows = List.of(text.split(" ", -1));
        MapGrid grid = new MapGrid(rows.get(0).length(), rows.size());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                grid.set(x, y, new MapTile(Character.digit(rows.get(y).charAt(x), 10) + 1, MapTile.OWN_PALETTE));
            }
        }
        return grid;
    }

    private static String text(MapGrid grid) {
        return EditableMap.csvOf(grid)
                .replace("-1", ".")
                .replace(",", "")
                .strip()
                .replace('\n', ' ');
    }

    private void start(String map, String stamp) {
        painter.load(grid(map));
        painter.setStamp(grid(stamp));
    }

    private Optional<MapGrid> drag(DrawingTool tool, boolean shift, int... path) {
        painter.press(tool, new GridPoint(path[0], path[1]), shift);
        for (int i = 2; i < path.length; i += 2) {
            painter.drag(new GridPoint(path[i], path[i + 1]), shift);
        }
        return painter.release();
    }

    @Test
    void aStrokeLaysWholeStampsWithNoGapsAndIsOneChange() {
        start("99999 99999", "12 3.");
        drag(DrawingTool.PENCIL, false, 0, 0, 1, 0, 7, 0);
        assertThat(commits).containsExactly("12121 39393");
    }

    @Test
    void aLineAndABoxForgetWhereTheDragHasBeen() {
        start(".... .... ....", "1");
        drag(DrawingTool.LINE, false, 0, 0, 3, 0, 2, 2);
        start(".... .... ....", "12");
        drag(DrawingTool.BOX, false, 1, 0, 0, 2, 900, 1);
        start(".... .... ....", "1");
        drag(DrawingTool.BOX, true, 0, 0, 3, 2);
        assertThat(commits).containsExactly("1... .1.. ..1.", ".121 .121 ....", "1111 1..1 1111");
    }

    @Test
    void aFillStopsAtAnotherPictureOrPalette() {
        MapGrid map = grid("0000 0500");
        map.set(2, 0, map.at(2, 0).inPalette(4));
        painter.load(map);
        painter.setStamp(grid("12"));
        drag(DrawingTool.FILL, false, 0, 0);
        assertThat(commits).containsExactly("120p40 1500");
    }

    @Test
    void theEraserAndAnEmptyStampErase() {
        start("1234", ".");
        drag(DrawingTool.ERASER, false, 0, 0, 1, 0);
        drag(DrawingTool.PENCIL, false, 3, 0);
        assertThat(commits).containsExactly("..34", "..3.");
    }

    @Test
    void thePickerTakesABlockAndChangesNothing() {
        start("123 456", "0");
        assertThat(drag(DrawingTool.PICKER, false, 5, 1, 1, 0).map(MapToolControllerTest::text))
                .contains("23 56");
        assertThat(drag(DrawingTool.PICKER, false, 7, 7)).isEmpty();
        assertThat(commits).isEmpty();
    }

    @Test
    void aSelectionMovesAsFarAsTheEdgeAndIsCopiedWithShift() {
        start("12... .....", "0");
        drag(DrawingTool.SELECT, false, 0, 0, 1, 0);
        drag(DrawingTool.SELECT, false, 0, 0, 9, 0);
        drag(DrawingTool.SELECT, true, 3, 0, 3, 1);
        painter.nudge(-1, 0);
        painter.eraseSelected();
        assertThat(commits).endsWith("...12 .....", "...12 ...12", "...12 ..12.", "...12 .....");
    }

    @Test
    void aChangeFromOutsideEndsTheDrag() {
        start("...", "1");
        painter.press(DrawingTool.PENCIL, new GridPoint(0, 0), false);
        painter.load(grid("..5"));
        painter.drag(new GridPoint(1, 0), false);
        painter.release();
        assertThat(commits).isEmpty();
        assertThat(text(painter.shown())).isEqualTo("..5");
    }

    @Test
    void aFlipMirrorsTheBlockAndEachPicture() {
        assertThat(EditableMap.csvOf(TileStamps.flipped(grid("1. 23"), false)))
                .isEqualTo("1073741826,1073741827\n1073741825,-1\n");
    }

    @Test
    void copiedSquaresKeepTheirPicturesInAMapThatNumbersThemOtherwise() {
        TileSheet sheet = new TileSheet("land", "land.png", 128, 8, 2, List.of(1, 1));
        TileNumbering fromFive = new TileNumbering(List.of(new TileNumbering.Range(5, 100, sheet)));
        MapGrid pasted = TileStamps.fromText("1p3,-1,2\r\n", fromFive).orElseThrow();
        assertThat(pasted.at(0, 0)).isEqualTo(new MapTile(6, 3));
        assertThat(TileStamps.toText(pasted, fromFive))
                .as("the sheet has no picture 2")
                .isEqualTo("1p3,-1,-1\n");
        assertThat(TileStamps.fromText("mov a, 1", fromFive)).isEmpty();
    }
}
