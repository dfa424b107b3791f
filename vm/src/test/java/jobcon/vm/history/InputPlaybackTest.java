package jobcon.vm.history;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.file.FileException;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FaultCause;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.player.TestGames;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import org.junit.jupiter.api.Test;

/** In the game, B faults and Y hangs, and saved byte 0 counts coins. */
class InputPlaybackTest {
    @Test
    void aRunWithNoTroubleStartsFromItsSavedDataAndIsShownAtItsEnd() throws FileException {
        InputPlayback played = play("saved 07\n200 coin\n205\n300 end");

        assertThat(played.failure()).isEmpty();
        assertThat(played.focus()).isEqualTo(Moment.before(300));
        assertThat(at(played, Moment.before(200)).peek(MemoryMap.SAVED)).isEqualTo(7);
        assertThat(at(played, played.focus()).peek(MemoryMap.SAVED)).isEqualTo(8);
    }

    @Test
    void itEndsAtAFaultThatNoResetFollows() throws FileException {
        InputPlayback played = play("10 b\n999999999 end");

        assertThat(played.focus()).isEqualTo(Moment.before(11));
        assertThat(played.past().end()).isEqualTo(played.focus());
        assertThat(at(played, played.focus()).fault()).isPresent().isEqualTo(played.failure());
    }

    @Test
    void ofSeveralFaultsTheLastIsShownAndTheRestOfTheRunIsKept() throws FileException {
        InputPlayback played = play("10 b\n20 reset\n50 b\n60 reset\n90 end");

        assertThat(played.failure().orElseThrow().frame()).isEqualTo(50);
        assertThat(played.focus()).isEqualTo(Moment.before(51));
        assertThat(played.past().end()).isEqualTo(Moment.before(90));
    }

    @Test
    void aHangIsShownJustBeforeTheWatchdogEndsIt() throws FileException {
        InputPlayback played = play("10 y\n11\n90 end");

        assertThat(played.failure().orElseThrow().cause()).isEqualTo(FaultCause.WATCHDOG);
        assertThat(at(played, played.focus()).debugPort().watchdogDue()).isPresent();
        assertThat(played.past().end()).isEqualTo(Moment.before(90));
    }

    @Test
    void itCanBeCalledOff() throws FileException {
        assertThat(InputPlayback.of(TestGames.BLUE, input("999999999 end"), frame -> frame < 5))
                .isEmpty();
    }

    @Test
    void onlyARunThatWasChangedFromOutsideHasACaveat() throws FileException {
        InputPlayback played = play("40 end");
        HistoryRecorder history = new HistoryRecorder(played.past());
        history.intervened(at(played, Moment.before(30)));

        assertThat(InputPlayback.replayWarning(played.past())).isEmpty();
        assertThat(InputPlayback.replayWarning(history.recordedRun()).orElseThrow())
                .contains("first in frame 30");
    }

    private static InputPlayback play(String text) throws FileException {
        return InputPlayback.of(TestGames.BLUE, input(text), frame -> true).orElseThrow();
    }

    private static InputRecording input(String text) throws FileException {
        return InputFile.parse("bug.input", text, 0);
    }

    private static Machine at(InputPlayback played, Moment moment) {
        Replayer replay = new Replayer(played.past());
        replay.goTo(moment);
        return replay.machine();
    }
}
