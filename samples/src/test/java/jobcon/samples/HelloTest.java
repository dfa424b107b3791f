package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HelloTest {
    private final Play play = Play.sample("hello").frames(2);

    @Test
    void greets() {
        assertThat(play.shows("HELLO! MOVE ME AROUND.")).isTrue();
        play.assertPicture("hello");
    }

    @ParameterizedTest
    @CsvSource({"left, -20, 0", "right, 20, 0", "up, 0, -20", "down, 0, 20", "right up, 20, -20", "a, 0, 0"})
    void movesTwoPixelsAFrameWhileAButtonIsHeld(String buttons, int right, int down) {
        Play.Job player = play.job("player");
        int x = player.x();
        int y = player.y();

        play.hold(buttons).frames(10).hold("").frames(10);

        assertThat(player.x()).isEqualTo(x + right);
        assertThat(player.y()).isEqualTo(y + down);
    }

    @Test
    void fitsOnOneScreen() {
        assertThat(Path.of("hello/main.asm"))
                .content()
                .satisfies(text -> assertThat(text.lines()).hasSizeLessThanOrEqualTo(50));
    }
}
