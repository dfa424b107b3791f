package jobcon.vm.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Moment;
import jobcon.vm.player.TestGames;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecorder;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.api.Test;

/** What a cabinet gives out when it goes back, and after. */
class RewindingTest {
    private static final GameSetup GAME = new GameSetup(TestGames.BLUE, Optional.empty(), Optional.empty());

    private final RecordingListener heard = new RecordingListener();
    private FrameInput held = FrameInput.NONE;
    private final GameSession cabinet = new GameSession(GAME, () -> held, heard);

    @Test
    void rewindingShowsEachFrameInSilenceAndStopsAtTheStart() {
        cabinet.play(130);
        cabinet.setRewinding(true);
        for (int frame = 129; frame >= -2; frame--) {
            cabinet.play(1);
            assertThat(cabinet.now()).isEqualTo(Moment.before(Math.max(0, frame)));
        }
        assertThat(heard.sounds).hasValue(130);
        assertThat(heard.pictures).hasValue(1 + 130);
        assertThat(cabinet.end()).isEqualTo(Moment.before(130));

        cabinet.setRewinding(false);
        cabinet.play(2);
        assertThat(cabinet.end()).isEqualTo(Moment.before(2));
    }

    @Test
    void rewindingLeavesAFaultAtOnce() {
        cabinet.play(5);
        hold(ConsoleButton.B);
        cabinet.play(100);
        cabinet.setRewinding(true);
        cabinet.play(1);
        assertThat(cabinet.now()).isEqualTo(Moment.before(5));
        assertThat(heard.events).containsExactly("fault in frame 5", "running");
    }

    @Test
    void anExitIsToldOnceInEachFutureThatHasIt() {
        cabinet.play(2);
        hold(ConsoleButton.SELECT);
        cabinet.play(1);
        held = FrameInput.NONE;
        cabinet.goTo(Moment.before(2));
        cabinet.advanceFrame();
        assertThat(heard.events).containsExactly("exit 7");
        assertThat(heard.inputs).hasSize(3);

        cabinet.goTo(Moment.before(2));
        cabinet.play(1);
        assertThat(cabinet.exitValue()).isEmpty();
        hold(ConsoleButton.SELECT);
        cabinet.play(1);
        assertThat(heard.events).containsExactly("exit 7", "exit 7");
    }

    @Test
    void theDipSwitchesStayAsTheyAreButThePastKeepsItsOwn() {
        cabinet.setDip(1);
        cabinet.play(3);
        cabinet.setDip(2);
        cabinet.goTo(Moment.before(1));
        cabinet.advanceFrame();
        cabinet.play(1);
        InputRecording input = cabinet.recordedRun().input();
        assertThat(input.at(1).dip()).isEqualTo(1);
        assertThat(input.at(2).dip()).isEqualTo(2);
    }

    @Test
    void aScriptPlaysItsFramesAgain() throws FileException {
        InputRecording script = InputFile.parse("script", "0\n2 coin\n3\n4 end", 0);
        cabinet.insert(new GameSetup(TestGames.BLUE, Optional.empty(), Optional.of(script)));
        hold(ConsoleButton.RIGHT);
        cabinet.play(8);
        InputRecording first = cabinet.recordedRun().input();

        cabinet.goTo(Moment.before(1));
        cabinet.play(7);
        assertThat(cabinet.recordedRun().input()).isEqualTo(first);
        assertThat(first.at(2).coin()).isTrue();
        assertThat(first.at(4)).isEqualTo(held);
    }

    @Test
    void aScriptThatAResetEndedStaysEndedOnANewBuild() throws FileException {
        Optional<InputRecording> script = Optional.of(InputFile.parse("script", "0 coin\n100 end", 0));
        GameSetup game = new GameSetup(TestGames.BLUE, Optional.empty(), script);
        cabinet.insert(game);
        cabinet.adopt(game, cabinet.recordedRun(), cabinet.now());
        cabinet.play(2);
        cabinet.reset();
        cabinet.play(2);
        cabinet.adopt(game, cabinet.recordedRun(), cabinet.now());
        cabinet.play(1);
        assertThat(cabinet.recordedRun().input().at(1).coin()).isTrue();
        assertThat(cabinet.recordedRun().input().at(4)).isEqualTo(FrameInput.NONE);
    }

    @Test
    void aRecorderEndsUpWithTheFutureThatWasPlayed() {
        InputRecorder recorder = new InputRecorder(new byte[0]);
        GameSession recorded = new GameSession(GAME, () -> held, new SessionListener() {
            @Override
            public void input(FrameInput input) {
                recorder.add(input);
            }

            @Override
            public void futureDropped(Moment now) {
                recorder.truncate(now.framesBegun());
            }
        });
        recorded.play(4);
        hold(ConsoleButton.LEFT);
        recorded.play(4);
        recorded.goTo(Moment.before(3));
        hold(ConsoleButton.RIGHT);
        recorded.play(2);

        assertThat(recorder.recording().frames()).isEqualTo(5);
        assertThat(recorder.recording().changes())
                .containsExactly(new InputRecording.Change(0, FrameInput.NONE), new InputRecording.Change(3, held));
    }

    private void hold(ConsoleButton button) {
        held = new FrameInput(button.bit(), 0, false, 0, false);
    }
}
