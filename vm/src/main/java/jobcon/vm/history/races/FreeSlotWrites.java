package jobcon.vm.history.races;

import java.util.LinkedHashMap;
import java.util.Map;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.Machine;
import jobcon.vm.history.races.Naming.Name;
import org.jspecify.annotations.Nullable;

/**
 * Writes to the work areas of free slots through an address that came from no job, as a memory test makes them. They
 * do harm only if the bytes are left changed.
 */
final class FreeSlotWrites {
    /** How long code that never waits or dispatches has to put a byte back. */
    private static final int FRAMES_TO_RESTORE = Timing.FRAMES_PER_SECOND;

    private final Warnings warnings;

    /** By address: the first write that changed the byte. */
    private final Map<Integer, Change> changes = new LinkedHashMap<>();

    private int deadline = Integer.MAX_VALUE;

    /**
     * @param value what the byte held before
     * @param last the job that had the slot last
     */
    record Change(byte value, Name name, int slot, @Nullable Life last, Act write) {}

    FreeSlotWrites(Warnings warnings) {
        this.warnings = warnings;
    }

    void add(int address, Change change) {
        changes.putIfAbsent(address, change);
        deadline = Math.min(deadline, change.write().frame() + FRAMES_TO_RESTORE);
    }

    boolean isOverdue(int frame) {
        return frame > deadline;
    }

    /** Warns of each byte that has not been put back. */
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
