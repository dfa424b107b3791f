package jobcon.soundness;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FaultCause;

/**
 * What the VM has to say about an accepted program.
 *
 * @param deepest the most stack that any job took
 */
record Observation(Set<Breach> breaches, int deepest) {
    /** Differs from the usual poison in every bit, and so in every flag. */
    private static final int OTHER_POISON = ~Slots.POISON;

    /** {@code bounds} are the proved stack depths, by job name. */
    static Observation of(RandomProgram program, Cartridge cartridge, Map<String, Integer> bounds) {
        Set<Breach> breaches = EnumSet.noneOf(Breach.class);
        Run run = new Run(cartridge, Slots.POISON);
        if (run.behaviour() != new Run(cartridge, OTHER_POISON).behaviour()) {
            breaches.add(Breach.DEPENDS_ON_POISON);
        } else {
            run.fault().ifPresent(fault -> addFault(fault.cause(), breaches));
        }
        if (run.hung() && !program.scrambled()) {
            breaches.add(Breach.HANG);
        }
        int deepest = 0;
        for (KindInfo kind : cartridge.debugInfo().kinds()) {
            deepest = Math.max(deepest, run.deepest(kind.id()));
            if (run.deepest(kind.id()) > bounds.getOrDefault(kind.name(), 0)) {
                breaches.add(Breach.DEEPER_THAN_PROVED);
            }
        }
        return new Observation(breaches, deepest);
    }

    private static void addFault(FaultCause cause, Set<Breach> breaches) {
        switch (cause) {
            case OUTSIDE_WORK_AREA, OUT_OF_PLACE -> breaches.add(Breach.WORK_AREA_FAULT);
            // No proof speaks of what a job may become.
            case BAD_KIND -> {}
            default -> breaches.add(Breach.STACK_FAULT);
        }
    }
}
