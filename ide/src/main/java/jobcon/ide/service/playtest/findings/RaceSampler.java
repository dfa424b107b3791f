package jobcon.ide.service.playtest.findings;

import java.util.List;
import java.util.function.IntFunction;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;

/** Plays some of a search thread's runs again on a traced machine, to look for races. */
public final class RaceSampler {
    private final Machine machine;

    public RaceSampler(Cartridge cartridge) {
        machine = new Machine(cartridge);
    }

    /** @param inputs by the frame's number since power-on */
    public List<Sighting> replay(Snapshot start, IntFunction<FrameInput> inputs, int frames) {
        machine.restore(start);
        return List.of();
    }
}
