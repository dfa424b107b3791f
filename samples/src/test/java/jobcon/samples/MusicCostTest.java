package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the driver and the byte code to the costs that the manual gives. */
class MusicCostTest {
    private static final int[][] BEATS = {{4}, {8, 8}, {8, 16, 16}, {16, 16, 8}, {12, 12, 12}};

    /** Six tunes of three voices and 16 bars, with every beat in a rhythm of its own and no loop but the last. */
    private static String tunes() {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(".envelope pluck, \"15..5:14\"\n");
        for (int tune = 0; tune < 6; tune++) {
            text.append(".tune tune").append(tune);
            for (int voice = 0; voice < 3; voice++) {
                text.append(", \"t140 @pulse @pluck $");
                for (int beat = 0; beat < 16 * 4; beat++) {
                    for (int length : BEATS[random.nextInt(BEATS.length)]) {
                        text.append((char) ('a' + random.nextInt(7))).append(length);
                    }
                }
                text.append('"');
            }
            text.append('\n');
        }
        return text.toString();
    }

    private static Play play(String start) {
        return Play.text("""
                .include "std/sound.asm"
                %s
                .main
                        %s
                @frame: mov     [DEBUG_OUT], 0
                        call    update_sound
                        mov     [DEBUG_OUT], 0
                        wait
                        jmp     @frame
                .end
                """.formatted(tunes(), start));
    }

    private static IntSummaryStatistics cycles(Play play) {
        List<Long> marks = new ArrayList<>();
        play.machine().setDebugOut(ignored -> marks.add(play.machine().cycles()));
        play.frames(1000);
        return IntStream.range(0, marks.size() / 2)
                .map(frame -> (int) (marks.get(2 * frame + 1) - marks.get(2 * frame)))
                .summaryStatistics();
    }

    @Test
    void cyclesInAFrame() {
        assertThat(cycles(play("")).getMax()).isLessThan(320);
        IntSummaryStatistics playing = cycles(play("play tune0"));
        assertThat(playing.getAverage()).isLessThan(800);
        assertThat(playing.getMax()).isLessThan(1500);
    }

    @Test
    void bytesOfRom() {
        Play play = play("""
                .var    driver: word
                .var    tunes:  word
                        play    tune0
                        mov     [driver], tune0 - $6000
                        mov     [tunes], tune5 + sizeof(tune5) - tune0
                """).frames(1);
        assertThat(play.value("main.driver")).isLessThan(1_100);
        assertThat(play.value("main.tunes")).isLessThan(4_500);
    }
}
