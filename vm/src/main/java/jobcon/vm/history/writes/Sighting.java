package jobcon.vm.history.writes;

import java.util.Optional;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Moment;
import jobcon.vm.history.Replay;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Finding} without its call stack. Most are dropped for newer ones, so the call stack is computed later.
 *
 * @param author null for the instruction that starts at that moment
 */
record Sighting(Moment moment, @Nullable Author author, Deed deed) {
    /** @param replay must be at or before the moment, with no edit or hot swap in between */
    Finding identified(Replay replay) {
        if (author != null) {
            return new Finding(moment, author, deed);
        }
        replay.runUndisturbedTo(moment);
        Machine machine = replay.machine();
        return new Finding(
                moment,
                new Author.Instruction(runningJob(machine), machine.debugPort().chain()),
                deed);
    }

    private static Optional<FaultReport.Job> runningJob(Machine machine) {
        int slot = machine.runningSlot();
        if (slot == Slots.NONE) {
            return Optional.empty();
        }
        int kind = machine.slot(slot).kind();
        String name =
                machine.cartridge().debugInfo().kind(kind).map(KindInfo::name).orElse("");
        return Optional.of(new FaultReport.Job(slot, kind, name));
    }
}
