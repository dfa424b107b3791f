package jobcon.vm.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.IoRegister;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.player.TestGames;
import jobcon.vm.replay.InputFile;
import jobcon.vm.session.SessionListener.Status;
import org.junit.jupiter.api.Test;

class GameSessionTest {
    private final RecordingListener heard = new RecordingListener();
    private FrameInput held = FrameInput.NONE;
    private final GameSession cabinet =
            new GameSession(new GameSetup(TestGames.BLUE, Optional.empty(), Optional.empty()), () -> held, heard);

    @Test
    void catchingUpMixesEveryFrameButDrawsOnlyTheLast() {
        cabinet.play(4);
        cabinet.play(0);
        assertThat(heard.sounds).hasValue(4);
        assertThat(heard.pictures).hasValue(1);
    }

    @Test
    void aPausedGameMovesOnlyByStepsAndInSilence() {
        cabinet.play(2);
        cabinet.play(1);
        cabinet.setPaused(true);
        cabinet.play(4);
        cabinet.stepFrame();
        cabinet.play(4);

        assertThat(heard.sounds).hasValue(3);
        assertThat(heard.pictures).hasValue(3);
        assertThat(heard.statuses)
                .containsExactly(
                        new Status(false, false, 0, 2), new Status(true, false, 0, 3), new Status(true, false, 0, 4));
    }

    @Test
    void aFaultIsToldOnceAndIsSilentUntilReset() {
        cabinet.play(2);
        hold(ConsoleButton.B);
        cabinet.play(4);
        assertThat(heard.sounds).hasValue(2);

        held = FrameInput.NONE;
        cabinet.reset();
        cabinet.play(2);
        assertThat(heard.events).containsExactly("fault in frame 2", "running");
        assertThat(heard.sounds).hasValue(4);
        assertThat(cabinet.machine().peek(IoRegister.RESET_CAUSE.address())).isEqualTo(3);
        assertThat(heard.inputs).filteredOn(FrameInput::reset).hasSize(1);
    }

    @Test
    void theWatchdogAndDebugExitAreToldAndPlayGoesOn() {
        hold(ConsoleButton.Y);
        cabinet.play(1);
        hold(ConsoleButton.SELECT);
        cabinet.play(20);

        assertThat(heard.events).containsExactly("watchdog", "exit 7");
        assertThat(cabinet.exitValue()).hasValue(7);
        assertThat(cabinet.machine().frame()).isEqualTo(21);
    }

    @Test
    void theFrameLimitIsExact() {
        cabinet.limitFrames(6);
        cabinet.play(4);
        assertThat(heard.events).isEmpty();
        cabinet.play(4);
        assertThat(cabinet.machine().frame()).isEqualTo(6);
        assertThat(heard.events).containsExactly("limit");
    }

    @Test
    void thePlayerTakesOverWhenAScriptEndsAndInheritsItsSwitches() throws FileException {
        insertScript("1 left dip=5\n3 end");
        hold(ConsoleButton.A);
        cabinet.play(4);

        FrameInput left = new FrameInput(ConsoleButton.LEFT.bit(), 0, false, 5, false);
        assertThat(heard.inputs)
                .containsExactly(
                        FrameInput.NONE, left, left, new FrameInput(ConsoleButton.A.bit(), 0, false, 5, false));
    }

    @Test
    void resetEndsAScript() throws FileException {
        insertScript("0 left\n100 end");
        cabinet.play(1);
        cabinet.reset();
        cabinet.play(1);
        assertThat(heard.inputs).last().isEqualTo(new FrameInput(0, 0, false, 0, true));
    }

    @Test
    void theInputsThatAreToldReplayToTheSameState() {
        hold(ConsoleButton.RIGHT);
        cabinet.play(3);
        cabinet.setDip(0x81);
        cabinet.stepFrame();
        cabinet.reset();
        cabinet.setPaused(false);
        hold(ConsoleButton.Y);
        cabinet.play(4);

        Machine again = new Machine(TestGames.BLUE);
        heard.inputs.forEach(again::runFrame);
        assertThat(again.frame()).isEqualTo(9);
        assertThat(again.snapshot().toBytes())
                .isEqualTo(cabinet.machine().snapshot().toBytes());
    }

    private void hold(ConsoleButton button) {
        held = new FrameInput(button.bit(), 0, false, 0, false);
    }

    private void insertScript(String text) throws FileException {
        cabinet.insert(
                new GameSetup(TestGames.BLUE, Optional.empty(), Optional.of(InputFile.parse("script", text, 0))));
    }
}
