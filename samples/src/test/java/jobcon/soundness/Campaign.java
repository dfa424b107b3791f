package jobcon.soundness;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import jobcon.assembler.prove.Trial;
import jobcon.spec.machine.MemoryMap;

/** Tries the programs of a range of seeds, and counts what became of them. */
final class Campaign {
    /** Each with its seed and source. */
    final List<String> unsound = new ArrayList<>();

    final List<String> falseAlarms = new ArrayList<>();

    private final int programs;
    private int accepted;
    private int fullStacks;

    Campaign(long firstSeed, int programs) {
        this.programs = programs;
        for (long seed = firstSeed; seed < firstSeed + programs; seed++) {
            tryProgram(seed);
        }
    }

    double shareAccepted() {
        return (double) accepted / programs;
    }

    /** The accepted programs in which a job was seen to hold exactly 16 bytes. */
    int fullStacks() {
        return fullStacks;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%,d programs: %,d accepted (%.1f%%), %,d reached 16 bytes, %,d unsound, %,d false alarms",
                programs,
                accepted,
                100 * shareAccepted(),
                fullStacks,
                unsound.size(),
                falseAlarms.size());
    }

    private void tryProgram(long seed) {
        RandomProgram program = new RandomProgram(seed);
        Trial trial = Trial.of(program.source());
        Trial.Verdict verdict = trial.prove();
        if (!verdict.accepted()) {
            if (program.careful()) {
                falseAlarms.add(
                        "seed " + seed + ": " + verdict.diagnostics().get(0).render() + program.source());
            }
            return;
        }
        accepted++;
        Observation seen = Observation.of(program, trial.cartridge(), verdict.stackBounds());
        Set<Breach> breaches = seen.breaches();
        if (!breaches.isEmpty()) {
            unsound.add("seed " + seed + ": " + breaches + "\n" + program.source());
        }
        if (seen.deepest() == MemoryMap.JOB_STACK_SIZE) {
            fullStacks++;
        }
    }
}
