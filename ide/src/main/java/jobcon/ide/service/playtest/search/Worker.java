package jobcon.ide.service.playtest.search;

import java.util.List;
import jobcon.ide.service.playtest.findings.RaceSampler;
import jobcon.ide.service.playtest.findings.Sighting;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;

/** The machines of one search thread. */
final class Worker {
    private final RunPlayer fast;
    private final RunPlayer comparing;
    /** Has no probes, so that trials leave no trace in the coverage. */
    private final Machine plain;

    private final RaceSampler races;

    Worker(Cartridge cartridge, ProgramFacts program, SearchSettings settings) {
        fast = new RunPlayer(new Machine(cartridge), program, settings, false);
        comparing = new RunPlayer(new Machine(cartridge), program, settings, true);
        plain = new Machine(cartridge);
        races = new RaceSampler(cartridge);
    }

    RunResult play(Task task) {
        RunResult result = (task.compares() ? comparing : fast).play(task);
        if (task.findsAvatar()) {
            result.evidence().avatar = Avatar.find(plain, task.start().snapshot, task.dip());
        }
        return result;
    }

    /** Plays a run again, to look for races. */
    List<Sighting> findRaces(State start, InputNode input, int frames) {
        return races.replay(start.snapshot, input.ownInput(start.frame + frames)::at, frames);
    }
}
