package jobcon.ide.art.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapesTest {
    private static final Cell CORNER = new Cell(0, 0);

    @Test
    void aLineHasOneCellForEachStepOfItsLongerAxis() {
        assertThat(drawn(Shapes.line(new Cell(5, 1), CORNER), 6, 2)).isEqualTo("###... ...###");
        assertThat(Shapes.line(CORNER, CORNER)).containsExactly(CORNER);
    }

    @Test
    void boxesAndOvalsTouchEverySideOfTheirSpan() {
        assertThat(drawn(Shapes.box(new Cell(3, 2), CORNER, false), 4, 3)).isEqualTo("#### #..# ####");
        assertThat(drawn(Shapes.oval(CORNER, new Cell(4, 4), false), 5, 5)).isEqualTo(".###. #...# #...# #...# .###.");
        assertThat(drawn(Shapes.oval(CORNER, new Cell(2, 2), true), 3, 3)).isEqualTo(".#. ### .#.");
        assertThat(drawn(Shapes.oval(CORNER, new Cell(5, 1), false), 6, 2)).isEqualTo("###### ######");
    }

    @Test
    void aFloodStopsAtADiagonalAndAtItsBounds() {
        Rectangle bounds = new Rectangle(3, 3);
        assertThat(drawn(Shapes.flood(new Cell(1, 0), bounds, (x, y) -> x == y ? 1 : 0), 4, 3))
                .isEqualTo(".##. ..#. ....");
        assertThat(Shapes.flood(new Cell(3, 0), bounds, (x, y) -> 0)).isEmpty();
    }

    private static String drawn(List<Cell> cells, int width, int height) {
        return IntStream.range(0, height)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> cells.contains(new Cell(x, y)) ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
