package jobcon.vm.analysis.races;

import java.util.LinkedHashMap;
import java.util.Map;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/**
 * Checks writes to a free slot's work area through an address not derived from a job, such as a memory test makes. They
 * are reported only if the bytes are left changed.
 */
final class FreeSlotWriteChecker {
    /** The time that code which never waits or dispatches gets to restore a byte. */
    private static final int FRAMES_TO_RESTORE = MachineTiming.FRAMES_PER_SECOND;

    private final RaceWarningBuilder warnings;

    /** By address: the first write that changed the byte. */
    private final Map<Integer, Change> changes = new LinkedHashMap<>();

    private int deadline = Integer.MAX_VALUE;

    /**
     * @param value what the byte held before
     * @param last the job that had the slot last
     */
    record Change(byte value, Name name, int slot, @Nullable JobLifetime last, ExecutedInstruction write) {}

    FreeSlotWriteChecker(RaceWarningBuilder warnings) {
        this.warnings = warnings;
    }

    void add(int address, Change change) {
        changes.putIfAbsent(address, change);
        deadline = Math.min(deadline, change.write().frame() + FRAMES_TO_RESTORE);
    }

    boolean isEmpty() {
        return changes.isEmpty();
    }

    boolean isOverdue(int frame) {
        return frame > deadline;
    }

    /** Reports each byte that has not been restored. */
    void review(Machine machine) {
        if (changes.isEmpty()) {
            return;
        }
        changes.forEach((address, change) -> {
            if ((byte) machine.peek(address) != change.value()) {
                warnings.staleJob(change.name(), change.slot(), change.last(), null, change.write());
            }
        });
        clear();
    }

    void clear() {
        changes.clear();
        deadline = Integer.MAX_VALUE;
    }
}
