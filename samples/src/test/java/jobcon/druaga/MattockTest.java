package jobcon.druaga;

import static jobcon.druaga.Arena.HOME;
import static jobcon.druaga.Game.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MattockTest {
    /** Cells of the first floor with a wall on their right. */
    private static final List<Cell> WALLED = List.of(
            new Cell(6, 1),
            new Cell(16, 1),
            new Cell(2, 2),
            new Cell(5, 2),
            new Cell(8, 2),
            new Cell(1, 3),
            new Cell(3, 3));

    @Test
    void copperBreaksOnItsSecondUse() {
        Arena arena = new Arena("COPPER_MATTOCK");
        assertThat(uses(arena)).isEqualTo(2);
        assertThat(arena.deeds())
                .satisfiesExactly(
                        deed -> assertThat(deed.is("BROKE_WALL")).isTrue(),
                        deed -> assertThat(deed.is("BROKE_WALL")).isTrue(),
                        deed -> assertThat(deed.is("LOST_MATTOCK", "COPPER_MATTOCK"))
                                .isTrue());
    }

    @ParameterizedTest
    @CsvSource({"false, 2", "true, 3"})
    void silverLastsTwoToFourUsesAndOneMoreAfterTheChest(boolean chest, int least) {
        Set<Integer> counts = new HashSet<>();
        for (int seed = 1; seed <= 20; seed++) {
            Arena arena = new Arena(Game.onFloor(1, seed, Map.of("mattock", chest ? "NOTHING" : "SILVER_MATTOCK")));
            if (chest) {
                Game game = arena.game().set("player.floor", 7);
                arena.spawn("chest", HOME);
                game.until(() -> arena.holds("SILVER_MATTOCK"), 60).set("player.floor", 1);
            }
            counts.add(uses(arena));
        }
        assertThat(counts).containsExactlyInAnyOrder(least, least + 1, least + 2);
    }

    @Test
    void goldBreaksOnlyOnTheBorder() {
        Arena arena = new Arena("GOLD_MATTOCK");
        assertThat(uses(arena)).isEqualTo(WALLED.size());
        assertThat(arena.holds("GOLD_MATTOCK")).isTrue();
        arena.stand(HOME, Way.UP).game().hold(SWORD, 1);
        assertThat(arena.holds("GOLD_MATTOCK")).isFalse();
        assertThat(arena.game().open(HOME, Way.UP)).isFalse();
    }

    @Test
    void aButtonHeldOnTheWayToAWallOnlyDrawsTheSword() {
        Game game = new Arena("GOLD_MATTOCK").game();
        game.hold(SWORD | Way.RIGHT.pad(), 300);
        assertThat(game.is("hero.pose", "DRAWN")).isTrue();
        assertThat(game.open(WALLED.get(0), Way.RIGHT)).isFalse();
    }

    @Test
    void breakingAWallOnTheTopFloorZapsHim() {
        Game game = new Arena(60, "GOLD_MATTOCK").stand(HOME, Way.DOWN).game();
        assertThat(game.hold(SWORD, 1).is("outcome", "ZAPPED")).isTrue();
    }

    /** Breaks walls until the mattock is gone, and tells how many. */
    private static int uses(Arena arena) {
        Game game = arena.game();
        int uses = 0;
        while (uses < WALLED.size() && game.value("player.mattock") != 0) {
            Cell cell = WALLED.get(uses++);
            assertThat(game.open(cell, Way.RIGHT)).isFalse();
            arena.stand(cell, Way.RIGHT);
            assertThat(game.hold(SWORD, 1).frames(15).open(cell, Way.RIGHT)).isTrue();
        }
        return uses;
    }
}
