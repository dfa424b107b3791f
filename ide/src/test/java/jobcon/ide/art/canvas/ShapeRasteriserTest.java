package jobcon.ide.art.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapeRasteriserTest {
    private static final GridPoint CORNER = new GridPoint(0, 0);

    @Test
    void aLineHasOneCellForEachStepOfItsLongerAxis() {
        assertThat(drawn(ShapeRasteriser.line(new GridPoint(5, 1), CORNER), 6, 2))
                .isEqualTo("###... ...###");
        assertThat(ShapeRasteriser.line(CORNER, CORNER)).containsExactly(CORNER);
    }

    @Test
    void boxesAndOvalsTouchEverySideOfTheirSpan() {
        assertThat(drawn(ShapeRasteriser.box(new GridPoint(3, 2), CORNER, false), 4, 3))
                .isEqualTo("#### #..# ####");
        assertThat(drawn(ShapeRasteriser.oval(CORNER, new GridPoint(4, 4), false), 5, 5))
                .isEqualTo(".###. #...# #...# #...# .###.");
        assertThat(drawn(ShapeRasteriser.oval(CORNER, new GridPoint(2, 2), true), 3, 3))
                .isEqualTo(".#. ### .#.");
        assertThat(drawn(ShapeRasteriser.oval(CORNER, new GridPoint(5, 1), false), 6, 2))
                .isEqualTo("###### ######");
    }

    @Test
    void aFloodStopsAtADiagonalAndAtItsBounds() {
        Rectangle bounds = new Rectangle(3, 3);
        assertThat(drawn(ShapeRasteriser.flood(new GridPoint(1, 0), bounds, (x, y) -> x == y ? 1 : 0), 4, 3))
                .isEqualTo(".##. ..#. ....");
        assertThat(ShapeRasteriser.flood(new GridPoint(3, 0), bounds, (x, y) -> 0))
                .isEmpty();
    }

    private static String drawn(List<GridPoint> cells, int width, int height) {
        return IntStream.range(0, height)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> cells.contains(new GridPoint(x, y)) ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
