package jobcon.soundness;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.machine.JobSlots;

/**
 * The oracle: what the VM has to say about a program.
 *
 * @param deepest the most stack that any job took
 */
record Observation(Set<Breach> breaches, int deepest) {
    /** Differs from the usual poison in every bit, and so in every flag. */
    private static final int OTHER_POISON = ~JobSlots.POISON;

    /** {@code bounds} are the proved stack depths, by job name. */
    static Observation of(RandomProgram program, Cartridge cartridge, Map<String, Integer> bounds) {
        Map<Integer, Intent> intents = Intent.in(program.source(), cartridge.debugInfo());
        WatchedRun run = new WatchedRun(cartridge, intents, JobSlots.POISON, !program.scrambled());
        WatchedRun otherRun = new WatchedRun(cartridge, intents, OTHER_POISON, !program.scrambled());
        Set<Breach> breaches = EnumSet.copyOf(run.breaches);
        breaches.addAll(otherRun.breaches);
        if (run.behaviour() != otherRun.behaviour()) {
            breaches.add(Breach.DEPENDS_ON_POISON);
        }
        int deepest = 0;
        for (JobKindInfo kind : cartridge.debugInfo().kinds()) {
            deepest = Math.max(deepest, run.deepest(kind.id()));
            if (run.deepest(kind.id()) > bounds.getOrDefault(kind.name(), 0)) {
                breaches.add(Breach.DEEPER_THAN_PROVED);
            }
        }
        return new Observation(breaches, deepest);
    }
}
