package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MonitorSampleTest {
    /** The known number of solutions to the ten queens puzzle. */
    private static final int SOLUTIONS = 724;

    private final Play play = Play.sample("monitor").frames(1);

    @Test
    void theSearchGetsTheRightAnswerThoughEveryVblankSuspendsIt() {
        int frames = 0;
        while (play.value("solutions") < SOLUTIONS - 20 && frames < 2000) {
            assertThat(play.frames(1).value("turns")).isEqualTo(++frames);
        }
        assertThat(play.value("thread_overruns[2]")).isEqualTo(frames - 1);
        // The search starts again at once, so its answer may never stand at the end of a frame.
        int most = 0;
        while (play.value("solutions") >= most && play.machine().frame() < 2000) {
            most = play.value("solutions");
            play.machine().step(play.nextInput());
        }

        assertThat(most).isEqualTo(SOLUTIONS);
        assertThat(frames).isGreaterThan(120);
        assertThat(play.value("hits")).isPositive();
        assertThat(play.value("misses")).isZero();
    }

    @Test
    void anOverloadedHitCheckMissesHitsWhileTheIconKeepsTime() {
        play.hold("a").frames(300);

        assertThat(play.value("turns")).isEqualTo(300);
        assertThat(play.value("misses")).isGreaterThan(play.value("hits"));

        int misses = play.hold("").frames(40).value("misses");
        int hits = play.value("hits");
        assertThat(play.frames(300).value("misses")).isEqualTo(misses);
        assertThat(play.value("hits")).isGreaterThan(hits + 20);
    }
}
