package jobcon.druaga;

import static jobcon.druaga.Arena.HOME;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeTest {
    private static final int SECOND = 60;

    @ParameterizedTest
    @CsvSource({"CURE_POTION, 1000", "DEATH_POTION, 6000"})
    void timeFallsFrom20000By10EveryTwoFrames(String potion, int lost) {
        Game game = Game.onFloor(1, 0, Map.of("potion", potion));
        assertThat(game.value("time_left")).isEqualTo(20_000);
        assertThat(game.frames(201).value("time_left")).isEqualTo(20_000 - lost);
    }

    @Test
    void theCureUndoesDeath() {
        Game game = new Arena("DEATH_POTION").give("CURE_POTION").game();
        int before = game.value("time_left");
        assertThat(game.frames(100).value("time_left")).isEqualTo(before - 500);
    }

    @Test
    void theRedMinuteTicksAndBringsFourWispsAndThenKills() {
        Arena arena = new Arena("BLUE_RING");
        Game game = arena.game();
        game.set("time_left", 30).until(() -> game.value("time_left") == 0, 10);
        assertThat(arena.plays("tick_sound")).isTrue();
        int start = game.machine().frame();
        int seconds = 60;
        for (String kind : List.of("slow_blue_wisp", "slow_red_wisp", "fast_blue_wisp", "fast_red_wisp")) {
            game.until(() -> !game.actors(kind).isEmpty(), 6 * SECOND);
            assertThat(game.value("red_seconds")).isEqualTo(seconds);
            assertThat(Math.abs(game.actors(kind).get(0).cell().column() - HOME.column()))
                    .isGreaterThanOrEqualTo(4);
            seconds -= 5;
        }
        game.until(arena::fallen, 60 * SECOND);
        assertThat(game.machine().frame() - start).isEqualTo(60 * SECOND);
    }

    @Test
    void timingOutOnTheTopFloorZapsHim() {
        Game game = new Arena(60, "BLUE_RING").game();
        game.set("time_left", 10).set("red_seconds", 1).until(() -> !game.is("outcome", "UNDECIDED"), 2 * SECOND);
        assertThat(game.is("outcome", "ZAPPED")).isTrue();
    }
}
