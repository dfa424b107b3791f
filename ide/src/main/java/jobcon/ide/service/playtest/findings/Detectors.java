package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.List;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** Runs the frames of one search thread's machine, and watches them for bugs. */
public final class Detectors {
    private final Machine machine;
    private final List<Sighting> sightings = new ArrayList<>();

    public Detectors(Machine machine) {
        this.machine = machine;
    }

    /** Call this after each restore of the machine. */
    public void restored() {}

    /** Runs one frame. Returns false if play cannot go on, and the machine must be restored. */
    public boolean runFrame(FrameInput input) {
        Outcome outcome = machine.runFrame(input);
        if (outcome == Outcome.FAULT) {
            sightings.add(new Sighting(FindingKind.FAULT, "fault " + machine.pc(), machine.frame()));
        }
        return outcome == Outcome.FRAME_DONE;
    }

    /** The sightings since the last call. */
    public List<Sighting> drain() {
        List<Sighting> drained = List.copyOf(sightings);
        sightings.clear();
        return drained;
    }
}
