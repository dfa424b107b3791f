package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import jobcon.spec.isa.Register;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples of the manual's page on main loops. */
class LoopSamplesTest {
    private static final int SCREENSHOT_FRAMES = 440;
    private static final int IRQ_ENABLE = 0x5F17;
    private static final int MASKED = 16;

    @ParameterizedTest
    @CsvSource({
        "loop-flag, WAIT FOR A FLAG",
        "loop-vblank, ALL IN THE HANDLER",
        "loop-timer, PACED BY THE TIMER",
        "loop-poll, POLL THE VBLANK BIT",
        "monitor, THE REAL-TIME MONITOR",
        "task-order, THEN OLDEST FIRST",
        "kernel, THE SAME TURNS"
    })
    void saysWhatItShowsMovesWithNoInputAndLooksLikeItsScreenshot(String name, String caption) {
        Play play = Play.sample(name).frames(SCREENSHOT_FRAMES - 20);
        int[] before = play.picture();

        play.frames(20);

        assertThat(play.shows(caption)).isTrue();
        assertThat(play.picture()).isNotEqualTo(before);
        GoldenPicture.assertIsScreenshotOf(name, play.picture());
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop-flag", "loop-poll"})
    void stepsOnceAtEachVblank(String name) {
        Play play = Play.sample(name);
        for (int frame = 0; frame < 130; frame++) {
            assertThat(play.frames(1).value("steps")).isEqualTo(frame);
        }
    }

    @Test
    void theHandlersSecondsStayTrueWhileMainSlowsDown() {
        Play play = Play.sample("loop-flag").hold("a").frames(600);
        assertThat(play.value("seconds")).isEqualTo(9);

        assertThat(play.frames(1).value("seconds")).isEqualTo(10);
        // A step is 200,000 cycles and a little, and the next starts at once: 600 * 73,728 / 200,000 = 221.
        assertThat(play.value("steps")).isBetween(218, 222);
    }

    @Test
    void withTheGameInTheHandlerMainStaysOnOneInstruction() {
        Play play = Play.sample("loop-vblank").frames(2);
        Machine machine = play.machine();
        Set<Integer> unmasked = new HashSet<>();
        while (machine.frame() < 5) {
            machine.step(play.nextInput());
            if ((machine.register(Register.F) & MASKED) == 0) {
                unmasked.add(machine.pc());
            }
        }

        assertThat(unmasked).hasSize(1);
        // The ball flies 96 pixels to the first bat, and then 200 to each next, at 2 a frame.
        assertThat(play.frames(48 + 5 * 100 - 5).value("rally")).isEqualTo(5);
        assertThat(play.frames(1).value("rally")).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop-timer", "loop-poll"})
    void runsWithNoInterrupt(String name) {
        Machine machine = Play.sample(name).frames(10).machine();

        assertThat(machine.peek(IRQ_ENABLE)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"'', 45", "left, 5", "right, 240"})
    void theTimerSetsThePace(String button, int rate) {
        Play play = Play.sample("loop-timer").hold(button).frames(200).hold("").frames(20);
        int before = play.value("steps");

        assertThat(play.frames(120).value("steps") - before).isEqualTo(2 * rate);
        assertThat(play.shows(" " + rate + " STEPS A SECOND")).isTrue();
    }
}
