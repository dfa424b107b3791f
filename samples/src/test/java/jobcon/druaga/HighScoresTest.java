package jobcon.druaga;

import static jobcon.druaga.Cabinet.SECOND;
import static jobcon.druaga.Cabinet.await;
import static jobcon.druaga.Cabinet.decide;
import static jobcon.druaga.Cabinet.row;
import static jobcon.druaga.Cabinet.score;
import static jobcon.druaga.Cabinet.tap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.ConsoleButton;
import org.junit.jupiter.api.Test;

class HighScoresTest {
    private static final int SAVED_BYTES = 5 * 8 + 2;

    @Test
    void blankMemoryGivesTheFirstTable() {
        assertThat(table(await(new Game(), "BOLDEST")))
                .containsExactly("1 AUR 100000 6", "2 ISL 80000 5", "3 TAM 60000 4", "4 JOB 40000 3", "5 CON 20000 2");
    }

    @Test
    void aSignedScoreIsKeptBetweenRuns() {
        Game game = await(gameOver(70_000), "LETTER");
        tap(tap(game, ConsoleButton.DOWN, 1), Game.SWORD);
        tap(tap(game, ConsoleButton.UP, 4), Game.SWORD);
        tap(tap(game, ConsoleButton.RIGHT, 3), Game.SWORD);
        assertThat(game.shows("CONTINUE?")).isTrue();

        assertThat(table(await(new Game(game.machine().savedData()), "BOLDEST")))
                .containsExactly("1 AUR 100000 6", "2 ISL 80000 5", "3 ZED 70000 9", "4 TAM 60000 4", "5 JOB 40000 3");
    }

    @Test
    void aTieRanksBelowAndALowScoreNotAtAll() {
        assertThat(table(await(gameOver(100_000), "LETTER")).get(1)).isEqualTo("2 AAA 100000 9");
        assertThat(table(await(gameOver(20_010), "LETTER")).get(4)).isEqualTo("5 AAA 20010 9");

        Game game = gameOver(20_000);
        ImmutableBytes before = game.machine().savedData();
        assertThat(await(game, "CONTINUE?").machine().savedData()).isEqualTo(before);
    }

    @Test
    void signingEndsByItselfAfterThirtySeconds() {
        Game game = await(gameOver(70_000), "LETTER").frames(30 * SECOND);

        assertThat(game.shows("CONTINUE?")).isTrue();
    }

    @Test
    void damageToAnyByteGivesTheFirstTable() {
        ImmutableBytes first = new Game().frames(2).machine().savedData();
        ImmutableBytes signed = await(gameOver(123_450), "LETTER").machine().savedData();
        assertThat(row(new Game(signed).frames(3), 1)).isEqualTo("0 123450");

        for (int i = 0; i < SAVED_BYTES; i++) {
            byte[] damaged = signed.toArray();
            damaged[i] ^= (byte) (1 << i % 8);
            assertThat(new Game(ImmutableBytes.of(damaged)).frames(2).machine().savedData())
                    .as("byte %d", i)
                    .isEqualTo(first);
        }
    }

    private static Game gameOver(int points) {
        Game game = score(Game.onFloor(9, 0, Map.of()), points).frames(2);
        return decide(game.set("player.lives", 1), "DIED");
    }

    private static List<String> table(Game game) {
        return IntStream.range(0, 5).mapToObj(rank -> row(game, 10 + 2 * rank)).toList();
    }
}
