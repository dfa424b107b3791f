package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlimesTest {
    private static final int SECOND = 60;
    private static final int WOBBLE = 36;
    private static final int PATIENCE = 10 * SECOND;
    private static final Cell MIDDLE = new Cell(9, 5);

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    @ParameterizedTest
    @CsvSource({"green, 30", "blue, 40", "black, 50", "red, 60", "dark_green, 70", "dark_yellow, 90"})
    void aSlimeHopsOneOpenCellAtATimeAndIsDeadlyWhileItDoes(String colour, int points) {
        Actor slime = floor.spawn(colour + "_slime", MIDDLE);
        game.frames(1);
        assertThat(slime.value("points")).isEqualTo(points);
        Set<Way> ways = new HashSet<>();
        for (int hop = 0; hop < 40; hop++) {
            Cell from = slime.cell();
            while (!touches(slime, "LIKE_HOPPING_SLIME")) {
                assertThat(touches(slime, "LIKE_SLIME")).isTrue();
                assertThat(List.of(slime.x(), slime.y())).containsExactly(from.x(), from.y());
                assertThat(game.machine().frame()).isLessThan((hop + 2) * PATIENCE);
                game.frames(1);
            }
            assertThat(game.open(from, slime.facing())).isTrue();
            game.until(() -> touches(slime, "LIKE_SLIME"), SECOND);
            assertThat(slime.cell()).isEqualTo(from.next(slime.facing()));
            ways.add(slime.facing());
        }
        assertThat(ways).hasSizeGreaterThan(2);
    }

    @Test
    void aGreenSlimeRestsFromOneToFiveSeconds() {
        IntSummaryStatistics rests = rests("green_slime");
        assertThat(rests.getMin()).isBetween(SECOND, 3 * SECOND / 2);
        assertThat(rests.getMax()).isBetween(9 * SECOND / 2, 5 * SECOND);
    }

    @Test
    void aBlackSlimeRestsLess() {
        assertThat(rests("black_slime").getMax()).isLessThanOrEqualTo(2 * SECOND);
    }

    @ParameterizedTest
    @CsvSource({
        "green, ''",
        "black, ''",
        "red, white_spell",
        "blue, blue_spell",
        "dark_green, green_spell",
        "dark_yellow, blue_spell green_spell red_spell white_spell"
    })
    void aSlimeCastsItsSpellTheWayThatItLastHopped(String colour, String spells) {
        Actor slime = floor.spawn(colour + "_slime", MIDDLE);
        Set<String> cast = new TreeSet<>();
        for (int frame = 0; frame < 300 * SECOND; frame++) {
            for (Actor spell : game.frames(1).actors()) {
                if (touches(spell, "LIKE_SPELL") && spell.x() == slime.x() && spell.y() == slime.y()) {
                    assertThat(spell.facing()).isEqualTo(slime.facing());
                    assertThat(spell.value("tag")).isEqualTo(slime.kind().id());
                    cast.add(spell.name());
                }
            }
        }
        assertThat(String.join(" ", cast)).isEqualTo(spells);
    }

    private IntSummaryStatistics rests(String kind) {
        Actor slime = floor.spawn(kind, MIDDLE);
        IntSummaryStatistics rests = new IntSummaryStatistics();
        game.until(() -> touches(slime, "LIKE_HOPPING_SLIME"), PATIENCE);
        for (int hop = 0; hop < 100; hop++) {
            game.until(() -> touches(slime, "LIKE_SLIME"), SECOND);
            rests.accept(floor.framesUntil(() -> touches(slime, "LIKE_HOPPING_SLIME"), PATIENCE) - WOBBLE);
        }
        return rests;
    }
}
