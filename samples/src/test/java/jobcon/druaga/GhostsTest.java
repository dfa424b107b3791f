package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The top row is open from (1, 1) to (6, 1), which has a wall on its right and an opening below. */
class GhostsTest {
    private static final Cell BEFORE_THE_WALL = new Cell(6, 1);
    private static final int FRAMES_A_CELL = 48;

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    @ParameterizedTest
    @CsvSource({"2, 10", "4, 20"})
    void aGhostHasTheHerosSpeed(int quartersAFrame, int pixels) {
        game.set("hero.pace", quartersAFrame);
        Actor ghost = driftingRight("mage_ghost", new Cell(2, 1));
        game.frames(20);
        assertThat(ghost.x()).isEqualTo(new Cell(2, 1).x() + pixels);
    }

    @Test
    void itGoesStraightPastOpeningsAndTurnsHisWayAtAWall() {
        floor.putHero(new Cell(4, 9));
        Actor ghost = driftingRight("mage_ghost", new Cell(2, 1));
        game.frames(5 * FRAMES_A_CELL);
        assertThat(ghost.cell()).isEqualTo(BEFORE_THE_WALL.next(Way.DOWN));
        assertThat(floor.takeDeeds()).isEmpty();
    }

    @Test
    void itWarpsThroughAWallIn64FramesAndIsSeenOnlyThen() {
        floor.putHero(new Cell(18, 2));
        Actor ghost = driftingRight("mage_ghost", new Cell(5, 1));
        assertThat(framesSeen(ghost, FRAMES_A_CELL - 1)).isZero();
        assertThat(framesSeen(ghost, 64)).isBetween(16, 63);
        assertThat(framesSeen(ghost, 1)).isZero();
        assertThat(ghost.x()).isEqualTo(new Cell(7, 1).x());
        assertThat(framesSeen(ghost, 2)).isZero();
        assertThat(ghost.x()).isEqualTo(new Cell(7, 1).x() + 1);
        assertThat(floor.takeDeeds()).containsExactly(new Deed("WARPED", "mage_ghost", 0));
        assertThat(game.open(BEFORE_THE_WALL, Way.RIGHT)).isFalse();
    }

    @Test
    void candlelightShowsIt() {
        game.set("ghosts_show", 1);
        assertThat(framesSeen(driftingRight("mage_ghost", new Cell(2, 1)), 100)).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"mage_ghost, white_spell", "druid_ghost, blue_spell", "wizard_ghost, green_spell"})
    void itHuntsHimWithinTheMazeAndCastsItsNamesakesSpell(String kind, String spell) {
        Actor ghost = floor.spawn(kind, new Cell(9, 5));
        Set<String> cast = new HashSet<>();
        for (Cell corner : List.of(new Cell(1, 1), new Cell(18, 9), new Cell(18, 1), new Cell(1, 9))) {
            floor.putHero(corner);
            for (int frame = 0; frame < 5000; frame++) {
                game.frames(1).actors().stream()
                        .filter(actor -> actor.slot() != ghost.slot())
                        .forEach(actor -> cast.add(actor.name()));
                assertThat(ghost.x()).isBetween(Cell.PITCH, Cell.COLUMNS * Cell.PITCH);
                assertThat(ghost.y()).isBetween(Cell.PITCH, Cell.ROWS * Cell.PITCH);
            }
        }
        assertThat(cast).containsExactly(spell);
        assertThat(touches(ghost, "LIKE_GHOST")).isTrue();
        assertThat(ghost.value("hp")).isEqualTo(24);
        assertThat(ghost.value("points")).isEqualTo(200);
    }

    @Test
    void itCastsOnlyFromNearerThanFiveCells() {
        Cell hero = new Cell(18, 1);
        floor.putHero(hero);
        Set<Integer> distances = new HashSet<>();
        Actor ghost = driftingRight("wizard_ghost", new Cell(1, 1));
        for (int frame = 0; frame < 20_000; frame++) {
            if (ghost.cell().equals(hero)) {
                ghost.moveTo(Cell.PITCH, Cell.PITCH).set("facing", Way.RIGHT.ordinal());
            }
            game.frames(1).actors("green_spell").stream()
                    .filter(spell -> spell.x() == ghost.x())
                    .forEach(spell -> distances.add(hero.column() - spell.cell().column()));
        }
        assertThat(distances).containsExactlyInAnyOrder(1, 2, 3, 4);
    }

    private Actor driftingRight(String kind, Cell from) {
        Actor ghost = floor.spawn(kind, from);
        game.frames(1);
        return ghost.set("facing", Way.RIGHT.ordinal());
    }

    private int framesSeen(Actor ghost, int frames) {
        int seen = 0;
        for (int frame = 0; frame < frames; frame++) {
            game.frames(1);
            seen += ghost.visible() ? 1 : 0;
        }
        return seen;
    }
}
