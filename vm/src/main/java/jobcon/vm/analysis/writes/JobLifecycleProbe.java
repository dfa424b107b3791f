package jobcon.vm.analysis.writes;

import java.util.function.Consumer;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import jobcon.vm.engine.Moment;

/** A probe that reports the jobs that start, change kind and end in one slot. It needs no instruction tracing. */
final class JobLifecycleProbe implements ChangeProbe {
    private static final int FREE = -1;

    private final int slot;
    private final Machine machine;
    private final Consumer<PendingChangeRecord> matches;
    /** Cached, because a reset is reported only after the job has gone. */
    private int kind;

    JobLifecycleProbe(int slot, Machine machine, Consumer<PendingChangeRecord> matches) {
        this.slot = slot;
        this.machine = machine;
        this.matches = matches;
        SlotView view = machine.slot(slot);
        kind = view.owner() == JobSlots.NONE ? FREE : view.kind();
    }

    @Override
    public void jobStarted(int job) {
        if (hasSlot(job)) {
            kind = machine.slot(job).kind();
            see(new StateChange.Spawned(kind));
        }
    }

    @Override
    public void jobBecomes(int job, int newKind) {
        if (hasSlot(job)) {
            see(new StateChange.Became(kind, newKind));
            kind = newKind;
        }
    }

    @Override
    public void jobEnds(int job) {
        if (hasSlot(job)) {
            see(job == machine.runningSlot() ? new StateChange.Exited(kind) : new StateChange.Killed(kind));
            kind = FREE;
        }
    }

    @Override
    public void wasReset() {
        if (kind != FREE) {
            matches.accept(new PendingChangeRecord(
                    Moment.of(machine), ChangeProbe.lastReset(machine), new StateChange.Killed(kind)));
            kind = FREE;
        }
    }

    private boolean hasSlot(int job) {
        return machine.slot(slot).owner() == job;
    }

    private void see(StateChange change) {
        matches.accept(new PendingChangeRecord(Moment.of(machine), null, change));
    }
}
