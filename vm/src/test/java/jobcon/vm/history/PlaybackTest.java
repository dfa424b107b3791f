package jobcon.vm.history;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.file.FileException;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FaultCause;
import jobcon.vm.core.Machine;
import jobcon.vm.player.TestGames;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.Recording;
import org.junit.jupiter.api.Test;

/** In the game, B faults and Y hangs, and saved byte 0 counts coins. */
class PlaybackTest {
    @Test
    void aRunWithNoTroubleStartsFromItsSavedDataAndIsShownAtItsEnd() throws FileException {
        Playback played = play("saved 07\n200 coin\n205\n300 end");

        assertThat(played.trouble()).isEmpty();
        assertThat(played.focus()).isEqualTo(Moment.before(300));
        assertThat(at(played, Moment.before(200)).peek(MemoryMap.SAVED)).isEqualTo(7);
        assertThat(at(played, played.focus()).peek(MemoryMap.SAVED)).isEqualTo(8);
    }

    @Test
    void itEndsAtAFaultThatNoResetFollows() throws FileException {
        Playback played = play("10 b\n999999999 end");

        assertThat(played.focus()).isEqualTo(Moment.before(11));
        assertThat(played.past().end()).isEqualTo(played.focus());
        assertThat(at(played, played.focus()).fault()).isPresent().isEqualTo(played.trouble());
    }

    @Test
    void ofSeveralFaultsTheLastIsShownAndTheRestOfTheRunIsKept() throws FileException {
        Playback played = play("10 b\n20 reset\n50 b\n60 reset\n90 end");

        assertThat(played.trouble().orElseThrow().frame()).isEqualTo(50);
        assertThat(played.focus()).isEqualTo(Moment.before(51));
        assertThat(played.past().end()).isEqualTo(Moment.before(90));
    }

    @Test
    void aHangIsShownJustBeforeTheWatchdogEndsIt() throws FileException {
        Playback played = play("10 y\n11\n90 end");

        assertThat(played.trouble().orElseThrow().cause()).isEqualTo(FaultCause.WATCHDOG);
        assertThat(at(played, played.focus()).debugPort().watchdogDue()).isPresent();
        assertThat(played.past().end()).isEqualTo(Moment.before(90));
    }

    @Test
    void itCanBeCalledOff() throws FileException {
        assertThat(Playback.of(TestGames.BLUE, input("999999999 end"), frame -> frame < 5))
                .isEmpty();
    }

    @Test
    void onlyARunThatWasChangedFromOutsideHasACaveat() throws FileException {
        Playback played = play("40 end");
        History history = new History(played.past());
        history.intervened(at(played, Moment.before(30)));

        assertThat(Playback.caveat(played.past())).isEmpty();
        assertThat(Playback.caveat(history.past()).orElseThrow()).contains("first in frame 30");
    }

    private static Playback play(String text) throws FileException {
        return Playback.of(TestGames.BLUE, input(text), frame -> true).orElseThrow();
    }

    private static Recording input(String text) throws FileException {
        return InputFile.parse("bug.input", text, 0);
    }

    private static Machine at(Playback played, Moment moment) {
        Replay replay = new Replay(played.past());
        replay.goTo(moment);
        return replay.machine();
    }
}
