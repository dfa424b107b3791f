package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FloorTableTest {
    private static final int TOP_FLOOR = 60;
    private static final int ELBOW_ROOM = 5;

    static List<FloorRule> rules() {
        return FloorRule.ALL;
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aFloorBeginsWithTheFoesOfTheRules(FloorRule rule) {
        Game game = Game.onFloor(rule.floor(), rule.floor(), Map.of());
        List<String> expected = new ArrayList<>(rule.foes());
        if (rule.floor() != TOP_FLOOR) {
            expected.addAll(List.of("door", "door_key"));
        }

        assertThat(game.actors()).extracting(Actor::name).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void theTreasuresAreThoseOfTheRules() {
        Game game = new Game();

        assertThat(FloorRule.ALL)
                .hasSize(TOP_FLOOR)
                .allSatisfy(rule -> assertThat(treasureOf(game, rule.floor()))
                        .as(rule.toString())
                        .isEqualTo(Names.constant(rule.treasure())));
    }

    @Test
    void doorsAreInTheTopRowAndNothingIsNearTheStart() {
        IntStream.rangeClosed(1, 30).forEach(seed -> {
            Game game = Game.onFloor(29, seed, Map.of());
            Cell start = game.cell("start_cell");
            Cell door = game.actors("door").get(0).cell();
            Cell falseDoor = game.actors("false_door").get(0).cell();
            Cell key = game.actors("door_key").get(0).cell();

            assertThat(door).isEqualTo(game.cell("door_cell"));
            assertThat(key).isEqualTo(game.cell("key_cell"));
            assertThat(List.of(door.row(), falseDoor.row())).containsOnly(1);
            assertThat(List.of(door, falseDoor, key)).doesNotHaveDuplicates();
            assertThat(game.actors())
                    .extracting(Actor::cell)
                    .allMatch(Cell::inside)
                    .allSatisfy(cell -> assertThat(
                                    Math.abs(cell.column() - start.column()) + Math.abs(cell.row() - start.row()))
                            .isGreaterThanOrEqualTo(ELBOW_ROOM));
        });
    }

    @Test
    void aChestOnceOpenedDoesNotComeAgain() {
        Game game = Game.onFloor(31, 1, Map.of()).set("player.opened", 1);

        game.frames(2).hold(Game.START, 2).frames(2);

        assertThat(game.actors("chest")).isEmpty();
    }

    /** In an entry, the treasure follows the pairs of number and kind, and a 0. */
    private static int treasureOf(Game game, int floor) {
        int line = game.machine().peekWord(Names.constant("floor_entries") + 2 * (floor - 1));
        while (game.machine().peek(line) != 0) {
            line += 2;
        }
        return game.machine().peek(line + 1);
    }
}
