package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The top row is open from (1, 1) to (6, 1), which has a wall on its right. */
class DragonsTest {
    private static final int FRAMES_A_CELL = 96;
    private static final int PATIENCE = 3000;

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    private record Place(int x, int y) {}

    @ParameterizedTest
    @CsvSource({"green_dragon, 58", "silver_dragon, 80", "black_dragon, 112"})
    void eachHasItsStrength(String kind, int hp) {
        Actor dragon = floor.spawn(kind, new Cell(2, 1));
        game.frames(1);
        assertThat(dragon.value("hp")).isEqualTo(hp);
        assertThat(dragon.value("points")).isEqualTo(2000);
        assertThat(EmptyFloor.touches(dragon, "LIKE_DRAGON")).isTrue();
    }

    @Test
    void itCrawlsAQuarterPixelAFrameAndPausesWhereItTurnsRight() {
        Actor dragon = facing(Way.RIGHT, new Cell(2, 1));
        game.frames(1 + 2 * FRAMES_A_CELL);
        Place corner = new Place(new Cell(4, 1).x(), new Cell(4, 1).y());
        assertThat(part(dragon, 0)).isEqualTo(corner);
        game.frames(30);
        assertThat(dragon.facing()).isEqualTo(Way.DOWN);
        assertThat(part(dragon, 0)).isEqualTo(corner);
        game.frames(FRAMES_A_CELL);
        assertThat(dragon.cell()).isEqualTo(new Cell(4, 2));
    }

    @Test
    void itsTrunkAndTailGoWhereItsHeadWent() {
        Actor dragon = facing(Way.RIGHT, new Cell(2, 1));
        List<Place> trail = new ArrayList<>(List.of(part(dragon, 0)));
        while (trail.size() < 15 * Cell.PITCH) {
            Place last = part(dragon, 0);
            game.until(() -> !part(dragon, 0).equals(last), PATIENCE);
            trail.add(part(dragon, 0));
            for (int part = 1; part <= 2; part++) {
                int behind = Math.max(0, trail.size() - 1 - part * Cell.PITCH / 2);
                assertThat(part(dragon, part)).isEqualTo(trail.get(behind));
            }
        }
    }

    @Test
    void itSmashesAWallTowardTheHero() {
        floor.putHero(new Cell(12, 1));
        Actor dragon = facing(Way.RIGHT, new Cell(6, 1));
        assertThat(game.open(new Cell(6, 1), Way.RIGHT)).isFalse();
        game.until(() -> dragon.cell().equals(new Cell(7, 1)), PATIENCE);
        assertThat(game.open(new Cell(6, 1), Way.RIGHT)).isTrue();
    }

    @Test
    void itBreathesAtHimWithOpenJawsAndOnlyWhenHeIsInLine() {
        Actor dragon = facing(Way.RIGHT, new Cell(1, 1));
        for (int frame = 0; frame < 5 * FRAMES_A_CELL; frame++) {
            assertThat(game.frames(1).actors("dragon_breath")).isEmpty();
        }
        game.until(
                () -> {
                    floor.putHero(new Cell(18, dragon.cell().row()));
                    return !game.actors("dragon_breath").isEmpty();
                },
                PATIENCE);
        assertThat(game.actors("dragon_breath").get(0).facing()).isEqualTo(Way.RIGHT);
        int picture = (dragon.sprite(SpriteField.TILE) - Names.constant("dragons")) / 4;
        assertThat(picture).isEqualTo(2 * Way.RIGHT.ordinal() + 1);
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, 14, 5", "LEFT, 4, 5", "UP, 9, 2", "DOWN, 9, 8"})
    void breathReachesFiveCellsAcrossAndThreeUpOrDown(Way way, int column, int row) {
        Cell.ALL.forEach(cell -> game.set("walls[" + cell.number() + "]", 0));
        assertThat(endOfBreath(new Cell(9, 5), way)).isEqualTo(new Cell(column, row));
    }

    @Test
    void aWallStopsBreath() {
        assertThat(endOfBreath(new Cell(4, 1), Way.RIGHT)).isEqualTo(new Cell(6, 1));
    }

    @ParameterizedTest
    @CsvSource({"PEARL, 4, true", "PEARL, 5, false", "NOTHING, 4, false"})
    void thePearlStillsItWithinThreeCells(String pearl, int herosRow, boolean still) {
        game.set("player.pearl", Names.constant(pearl));
        floor.putHero(new Cell(4, herosRow));
        Actor dragon = facing(Way.RIGHT, new Cell(2, 1));
        game.frames(FRAMES_A_CELL);
        assertThat(dragon.x() == new Cell(2, 1).x()).isEqualTo(still);
    }

    private Cell endOfBreath(Cell from, Way way) {
        Actor puff = floor.spawn("dragon_breath", from).set("facing", way.ordinal());
        Cell last = from;
        for (int frame = 0; frame < FRAMES_A_CELL && puff.alive(); frame++) {
            last = puff.cell();
            game.frames(1);
        }
        assertThat(puff.alive()).isFalse();
        return last;
    }

    private Actor facing(Way way, Cell cell) {
        return floor.spawn("green_dragon", cell).set("facing", way.ordinal());
    }

    private static Place part(Actor dragon, int part) {
        Actor sprite = new Actor(dragon.machine(), dragon.slot() + part, dragon.kind());
        return new Place(sprite.x(), sprite.y());
    }
}
