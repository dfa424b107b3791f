package jobcon.vm.history;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.file.FileException;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.player.TestGames;
import jobcon.vm.replay.InputFile;
import org.junit.jupiter.api.Test;

class RunDivergenceTest {
    @Test
    void runsDivergeAsSoonAsAFrameTakesDifferentInput() throws FileException {
        RecordedRun older = play("10 coin\n20\n50 end");

        assertThat(RunDivergence.between(older, play("10 coin\n30\n50 end"))).isEqualTo(new Moment(20, 0));
        assertThat(RunDivergence.between(older, play("5 coin\n20\n50 end"))).isEqualTo(new Moment(5, 0));
    }

    @Test
    void aLongerRunAgreesWithItsBeginning() throws FileException {
        RecordedRun shorter = play("10 coin\n20 end");
        RecordedRun longer = play("10 coin\n20\n50 end");

        assertThat(RunDivergence.agreeUpTo(shorter, longer, shorter.end())).isTrue();
        assertThat(RunDivergence.agreeUpTo(longer, shorter, longer.end())).isFalse();
    }

    @Test
    void runsDivergeAtAnIntervention() throws FileException {
        RecordedRun older = play("50 end");
        Replayer replay = new Replayer(older);
        replay.goTo(Moment.before(30));
        Machine machine = replay.machine();
        machine.poke(MemoryMap.SAVED, 9);
        HistoryRecorder edited = new HistoryRecorder(older);
        edited.intervened(machine);

        assertThat(RunDivergence.between(older, edited.recordedRun())).isEqualTo(Moment.before(30));
    }

    @Test
    void runsFromDifferentSavedDataAreUnrelated() throws FileException {
        assertThat(RunDivergence.between(play("50 end"), play("saved 07\n50 end")))
                .isEqualTo(Moment.POWER_ON);
    }

    private static RecordedRun play(String input) throws FileException {
        return InputPlayback.of(TestGames.BLUE, InputFile.parse("run.input", input, 0), frame -> true)
                .orElseThrow()
                .past();
    }
}
