package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.engine.Moment;
import jobcon.vm.replay.InputRecording;

/** Turns sightings into findings, each once. Only the thread that merges the search's results calls it. */
public final class FindingLog {
    private final Set<String> keys = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();

    /** @param hurry whether the user is waiting for the playtest to end */
    public FindingLog(Cartridge cartridge, SourcePaths paths, BooleanSupplier hurry) {}

    public boolean isNew(Sighting sighting) {
        return !keys.contains(sighting.key());
    }

    /** @param input from power-on to the sighting */
    public Optional<Finding> confirm(Sighting sighting, InputRecording input) {
        keys.add(sighting.key());
        Finding finding = new Finding(
                sighting.kind(),
                sighting.key(),
                sighting.key(),
                Optional.empty(),
                new Moment(sighting.frames() - 1, 0),
                input);
        findings.add(finding);
        return Optional.of(finding);
    }

    /** The recording to hand over for an input that reaches the goal. */
    public InputRecording goalRecording(InputRecording input, Predicate<Machine> goal) {
        return input;
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }
}
