package jobcon.vm.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.player.TestGames;
import org.junit.jupiter.api.Test;

/** In the game, holding Y hangs the program until the watchdog resets the machine. */
class FrameDriverTest {
    private static final FrameInput HANG = new FrameInput(ConsoleButton.Y.bit(), 0, false, 0, false);

    private final Machine machine = new Machine(TestGames.BLUE);

    @Test
    void inputIsRequestedOncePerFrameEvenIfTheRunPausesInsideAFrame() {
        List<Integer> requested = new ArrayList<>();
        FrameDriver driver = new FrameDriver(
                frame -> {
                    requested.add(frame);
                    return FrameInput.NONE;
                },
                FrameListener.NONE);

        assertThat(driver.runTo(machine, new Moment(2, 100))).isEqualTo(Outcome.PAUSED);
        assertThat(driver.runTo(machine, Moment.before(4))).isEqualTo(Outcome.FRAME_DONE);
        assertThat(requested).containsExactly(0, 1, 2, 3);
        assertThat(Moment.of(machine)).isEqualTo(Moment.before(4));
    }

    @Test
    void aRunContinuesAfterAWatchdogResetByDefault() {
        new FrameDriver(frame -> HANG, FrameListener.NONE).runTo(machine, Moment.before(30));

        assertThat(machine.watchdogReport()).isPresent();
        assertThat(Moment.of(machine)).isEqualTo(Moment.before(30));
    }

    @Test
    void theListenerCanStopARunAtAWatchdogReset() {
        FrameDriver driver = new FrameDriver(frame -> HANG, new FrameListener() {
            @Override
            public boolean watchdogReset(Machine running) {
                return false;
            }
        });

        assertThat(driver.runTo(machine, Moment.before(30))).isEqualTo(Outcome.WATCHDOG);
        assertThat(machine.frame())
                .isEqualTo(machine.watchdogReport().orElseThrow().frame());
    }
}
