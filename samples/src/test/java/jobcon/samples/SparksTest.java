package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;

class SparksTest {
    private static final int GROUND = 216;

    private final Play play = Play.sample("sparks");

    @Test
    void playsOnWithNoInput() {
        play.frames(600);

        assertThat(play.jobs("spark")).hasSizeBetween(50, 64);
        play.assertPicture("sparks");
    }

    @Test
    void aSparkRisesCoolsBouncesAndGoesOut() {
        Play.Job spark = play.until(now -> !now.jobs("spark").isEmpty(), 5).job("spark");
        play.frames(1);
        int whiteHot = spark.sprite(SpriteField.TILE);
        List<Integer> heights = new ArrayList<>();
        List<Integer> coolness = new ArrayList<>();
        // The fountain has had its turn by the time that a spark exits, so the slot is free for that frame.
        while (spark.sprite(SpriteField.TILE) != 0 && heights.size() < 200) {
            heights.add(GROUND - spark.y());
            coolness.add(spark.sprite(SpriteField.TILE) - whiteHot);
            play.frames(1);
        }

        // It leaves at 5.25 to 6.25 pixels a frame against a gravity of 1/8, and so rises by 4 v^2.
        assertThat(Collections.max(heights)).isBetween(105, 157);
        assertThat(coolness.stream().distinct()).containsExactly(0, 1, 2, 3);
        // A quarter of the speed gives a sixteenth of the height.
        assertThat(Collections.max(heights.subList(coolness.indexOf(3), heights.size())))
                .isBetween(5, 10);
        assertThat(heights).hasSizeBetween(100, 130);
    }
}
