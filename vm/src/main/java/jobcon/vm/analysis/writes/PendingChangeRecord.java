package jobcon.vm.analysis.writes;

import java.util.Optional;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Replayer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ChangeRecord} without its call stack. Most are dropped for newer ones, so the call stack is computed later.
 *
 * @param author null for the instruction that starts at that moment
 */
record PendingChangeRecord(Moment moment, @Nullable ChangeAuthor author, StateChange change) {
    /** @param replay must be at or before the moment, with no edit or hot swap in between */
    ChangeRecord withAuthor(Replayer replay) {
        if (author != null) {
            return new ChangeRecord(moment, author, change);
        }
        replay.runWithoutInterventionsTo(moment);
        Machine machine = replay.machine();
        return new ChangeRecord(
                moment,
                new ChangeAuthor.Instruction(
                        runningJob(machine), machine.debugPort().callStack()),
                change);
    }

    private static Optional<FaultReport.Job> runningJob(Machine machine) {
        int slot = machine.runningSlot();
        if (slot == JobSlots.NONE) {
            return Optional.empty();
        }
        int kind = machine.slot(slot).kind();
        String name = machine.cartridge()
                .debugInfo()
                .kind(kind)
                .map(JobKindInfo::name)
                .orElse("");
        return Optional.of(new FaultReport.Job(slot, kind, name));
    }
}
