package jobcon.vm.history.races;

import jobcon.spec.machine.Slots;
import org.jspecify.annotations.Nullable;

/** What jobs have done to one byte. The rules for lost updates and lost messages are here. */
final class Ledger {
    /** By slot: the last read that its job has not followed with a write, and the value that it gave. */
    private final @Nullable Act[] reads = new Act[Slots.COUNT];

    private final byte[] valuesRead = new byte[Slots.COUNT];

    private @Nullable Act change;
    private @Nullable Act unread;

    /** The turn that last stored a value without looking. For the rest of that turn the byte is its scratch. */
    private long scratchTurn = -1;

    /** The turn that last took a message. What it leaves in its place only says so. */
    private long takingTurn = -1;

    /** A race that a write completes. {@code read} is null for a lost message. */
    record Loss(@Nullable Act read, Act lost) {}

    void read(Act act, int value) {
        Life job = act.job();
        if (unread != null && !unread.isBy(job)) {
            takingTurn = act.turn();
        }
        unread = null;
        if (job != null && scratchTurn != act.turn()) {
            reads[job.slot] = act;
            valuesRead[job.slot] = (byte) value;
        }
    }

    /**
     * @param constant whether the value stands in the instruction
     * @param message whether the write could be one
     */
    @Nullable
    Loss write(Act act, int before, int after, boolean constant, boolean message) {
        Life job = act.job();
        if (job == null) {
            change = null;
            unread = null;
            return null;
        }
        Act read = reads[job.slot];
        reads[job.slot] = null;
        boolean looked = read != null && read.turn() == act.turn();
        Loss loss = null;
        if (read != null
                && read.isBy(job)
                && change != null
                && change.turn() > read.turn()
                && valuesRead[job.slot] != (byte) before
                && !(constant && before == after)) {
            loss = new Loss(read, change);
        } else if (message && unread != null && !unread.isBy(job) && before != after) {
            loss = new Loss(null, unread);
        }
        scratchTurn = looked ? scratchTurn : act.turn();
        change = before == after ? change : act;
        unread = message && takingTurn != act.turn() ? act : null;
        return loss;
    }
}
