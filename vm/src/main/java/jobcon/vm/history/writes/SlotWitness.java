package jobcon.vm.history.writes;

import java.util.function.Consumer;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import jobcon.vm.history.Moment;

/** A probe that reports the jobs that start, change kind and end in one slot. It needs no instruction tracing. */
final class SlotWitness implements Witness {
    private static final int FREE = -1;

    private final int slot;
    private final Machine machine;
    private final Consumer<Sighting> sightings;
    /** Cached, because a reset is reported only after the job has gone. */
    private int kind;

    SlotWitness(int slot, Machine machine, Consumer<Sighting> sightings) {
        this.slot = slot;
        this.machine = machine;
        this.sightings = sightings;
        SlotView view = machine.slot(slot);
        kind = view.owner() == Slots.NONE ? FREE : view.kind();
    }

    @Override
    public void jobStarted(int job) {
        if (hasSlot(job)) {
            kind = machine.slot(job).kind();
            see(new Deed.Spawned(kind));
        }
    }

    @Override
    public void jobBecomes(int job, int newKind) {
        if (hasSlot(job)) {
            see(new Deed.Became(kind, newKind));
            kind = newKind;
        }
    }

    @Override
    public void jobEnds(int job) {
        if (hasSlot(job)) {
            see(job == machine.runningSlot() ? new Deed.Exited(kind) : new Deed.Killed(kind));
            kind = FREE;
        }
    }

    @Override
    public void wasReset() {
        if (kind != FREE) {
            sightings.accept(new Sighting(Moment.of(machine), Witness.lastReset(machine), new Deed.Killed(kind)));
            kind = FREE;
        }
    }

    private boolean hasSlot(int job) {
        return machine.slot(slot).owner() == job;
    }

    private void see(Deed deed) {
        sightings.accept(new Sighting(Moment.of(machine), null, deed));
    }
}
