package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.samples.GoldenPicture;
import org.junit.jupiter.api.Test;

class ScreenshotTest {
    private static final int FLOOR = 42;
    private static final int SEED = 148;
    private static final int FRAMES = 410;

    @Test
    void showsADragonBreathingAtTheHero() {
        Game game = Game.onFloor(FLOOR, SEED, Outfit.dueOn(FLOOR)).hold(Game.SWORD, FRAMES);

        assertThat(game.actors("dragon_breath")).isNotEmpty();
        GoldenPicture.assertIsScreenshotOf("druaga", game.picture());
    }
}
