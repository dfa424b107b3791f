package jobcon.ide.art.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.asset.Square;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.Tool;
import jobcon.ide.service.asset.MapFile;
import org.junit.jupiter.api.Test;

/** A grid is written as its rows, with a digit for each picture and a dot for none. */
class PainterTest {
    private final List<String> commits = new ArrayList<>();
    private final Painter painter = new Painter(this::commit);

    private void commit(Grid grid) {
        commits.add(text(grid));
        painter.load(grid);
    }

    private static Grid grid(String text) {
        List<String> rows = List.of(text.split(" ", -1));
        Grid grid = new Grid(rows.get(0).length(), rows.size());
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                grid.set(x, y, new Square(Character.digit(rows.get(y).charAt(x), 10) + 1, Square.OWN_PALETTE));
            }
        }
        return grid;
    }

    private static String text(Grid grid) {
        return MapFile.csvOf(grid).replace("-1", ".").replace(",", "").strip().replace('\n', ' ');
    }

    private void start(String map, String stamp) {
        painter.load(grid(map));
        painter.setStamp(grid(stamp));
    }

    private Optional<Grid> drag(Tool tool, boolean shift, int... path) {
        painter.press(tool, new Cell(path[0], path[1]), shift);
        for (int i = 2; i < path.length; i += 2) {
            painter.drag(new Cell(path[i], path[i + 1]), shift);
        }
        return painter.release();
    }

    @Test
    void aStrokeLaysWholeStampsWithNoGapsAndIsOneChange() {
        start("99999 99999", "12 3.");
        drag(Tool.PENCIL, false, 0, 0, 1, 0, 7, 0);
        assertThat(commits).containsExactly("12121 39393");
    }

    @Test
    void aLineAndABoxForgetWhereTheDragHasBeen() {
        start(".... .... ....", "1");
        drag(Tool.LINE, false, 0, 0, 3, 0, 2, 2);
        start(".... .... ....", "12");
        drag(Tool.BOX, false, 1, 0, 0, 2, 900, 1);
        start(".... .... ....", "1");
        drag(Tool.BOX, true, 0, 0, 3, 2);
        assertThat(commits).containsExactly("1... .1.. ..1.", ".121 .121 ....", "1111 1..1 1111");
    }

    @Test
    void aFillStopsAtAnotherPictureOrPalette() {
        Grid map = grid("0000 0500");
        map.set(2, 0, map.at(2, 0).inPalette(4));
        painter.load(map);
        painter.setStamp(grid("12"));
        drag(Tool.FILL, false, 0, 0);
        assertThat(commits).containsExactly("120p40 1500");
    }

    @Test
    void theEraserAndAnEmptyStampErase() {
        start("1234", ".");
        drag(Tool.ERASER, false, 0, 0, 1, 0);
        drag(Tool.PENCIL, false, 3, 0);
        assertThat(commits).containsExactly("..34", "..3.");
    }

    @Test
    void thePickerTakesABlockAndChangesNothing() {
        start("123 456", "0");
        assertThat(drag(Tool.PICKER, false, 5, 1, 1, 0).map(PainterTest::text)).contains("23 56");
        assertThat(drag(Tool.PICKER, false, 7, 7)).isEmpty();
        assertThat(commits).isEmpty();
    }

    @Test
    void aSelectionMovesAsFarAsTheEdgeAndIsCopiedWithShift() {
        start("12... .....", "0");
        drag(Tool.SELECT, false, 0, 0, 1, 0);
        drag(Tool.SELECT, false, 0, 0, 9, 0);
        drag(Tool.SELECT, true, 3, 0, 3, 1);
        painter.nudge(-1, 0);
        painter.eraseSelected();
        assertThat(commits).endsWith("...12 .....", "...12 ...12", "...12 ..12.", "...12 .....");
    }

    @Test
    void aChangeFromOutsideEndsTheDrag() {
        start("...", "1");
        painter.press(Tool.PENCIL, new Cell(0, 0), false);
        painter.load(grid("..5"));
        painter.drag(new Cell(1, 0), false);
        painter.release();
        assertThat(commits).isEmpty();
        assertThat(text(painter.shown())).isEqualTo("..5");
    }

    @Test
    void aFlipMirrorsTheBlockAndEachPicture() {
        assertThat(MapFile.csvOf(Stamps.flipped(grid("1. 23"), false)))
                .isEqualTo("1073741826,1073741827\n1073741825,-1\n");
    }

    @Test
    void copiedSquaresKeepTheirPicturesInAMapThatNumbersThemOtherwise() {
        Sheet sheet = new Sheet("land", "land.png", 128, 8, 2, List.of(1, 1));
        Numbering fromFive = new Numbering(List.of(new Numbering.Range(5, 100, sheet)));
        Grid pasted = Stamps.fromText("1p3,-1,2\r\n", fromFive).orElseThrow();
        assertThat(pasted.at(0, 0)).isEqualTo(new Square(6, 3));
        assertThat(Stamps.toText(pasted, fromFive))
                .as("the sheet has no picture 2")
                .isEqualTo("1p3,-1,-1\n");
        assertThat(Stamps.fromText("mov a, 1", fromFive)).isEmpty();
    }
}
