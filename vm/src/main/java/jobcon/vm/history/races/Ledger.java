package jobcon.vm.history.races;

import jobcon.spec.machine.Slots;
import org.jspecify.annotations.Nullable;

/** What jobs have done to one byte. The rules for lost updates and lost messages are here. */
final class Ledger {
    private static final long NEVER = -1;

    /** By slot: the last read that its job has not followed with a write, and the value that it gave. */
    private final @Nullable Act[] reads = new Act[Slots.COUNT];

    private final byte[] valuesRead = new byte[Slots.COUNT];

    private @Nullable Act lastWrite;
    private @Nullable Act change;
    private @Nullable Act unread;

    /** Whether the writer of {@link #unread} has overwritten an unread value that it wrote in an earlier turn. */
    private boolean refreshed;

    private long readTurn = NEVER;

    /** The turn that last stored a value without looking. For the rest of that turn the byte is its scratch. */
    private long scratchTurn = NEVER;

    /** The turn that last took a message. What it leaves in its place only says so. */
    private long takingTurn = NEVER;

    /** Whether a job has ever read the byte as its scratch. */
    private boolean usedAsScratch;

    /** The first turn that read what a job had written in an earlier one. */
    private long carriedTurn = NEVER;

    /** The byte as it was before the turn of {@link #lastWrite} wrote it, if that turn had read it first. */
    private @Nullable Saved saved;

    private long restoredTurn = NEVER;

    /** A message that was overwritten by a successor of its writer. It is lost only if the byte is a mailbox. */
    private @Nullable Loss handedOver;

    /** The write that showed the byte to be a mailbox, by clearing the successor's message. */
    private @Nullable Act acknowledgement;

    /** A race that a write completes. {@code read} is null for a lost message. */
    record Loss(@Nullable Act read, Act lost, Act write, boolean handOver) {}

    /**
     * What an instruction's write is like.
     *
     * @param constant whether the value stands in the instruction
     * @param message whether the write could be one
     * @param clears whether it could mark a message as taken
     */
    record Store(boolean constant, boolean message, boolean clears) {}

    private record Saved(
            long turn,
            int value,
            @Nullable Act lastWrite,
            @Nullable Act change) {}

    void read(Act act, int value) {
        Life job = act.job();
        if (unread != null && !unread.isBy(job)) {
            takingTurn = act.turn();
        }
        unread = null;
        readTurn = act.turn();
        if (scratchTurn == act.turn()) {
            usedAsScratch = true;
        } else if (job != null) {
            reads[job.slot] = act;
            valuesRead[job.slot] = (byte) value;
        }
        if (carriedTurn == NEVER
                && restoredTurn != act.turn()
                && lastWrite != null
                && lastWrite.job() != null
                && lastWrite.turn() != act.turn()) {
            carriedTurn = act.turn();
        }
    }

    @Nullable
    Loss write(Act act, int before, int after, Store store) {
        if (before != after && readTurn == act.turn() && scratchTurn != act.turn() && !isSavedBy(act)) {
            saved = new Saved(act.turn(), before, lastWrite, change);
        }
        followHandOver(act, store);
        Life job = act.job();
        Loss loss = job == null ? null : writeByJob(job, act, before, after, store);
        if (job == null) {
            change = null;
            unread = null;
        }
        lastWrite = act;
        if (saved != null && isSavedBy(act) && saved.value() == after) {
            restore(saved);
        }
        return loss;
    }

    boolean isUsedAsScratch() {
        return usedAsScratch;
    }

    /** Whether a job's value has ever been read after the turn that wrote it. */
    boolean carriesValues() {
        return carriedTurn != NEVER;
    }

    /** Remembers a loss until {@link #takeConfirmedHandOver}, or until the byte shows that it holds a state. */
    void suspectHandOver(Loss loss) {
        handedOver = handedOver == null ? loss : handedOver;
    }

    boolean suspectsHandOver() {
        return handedOver != null;
    }

    @Nullable
    Loss takeConfirmedHandOver() {
        if (acknowledgement == null) {
            return null;
        }
        Loss loss = handedOver;
        handedOver = null;
        acknowledgement = null;
        return loss;
    }

    private @Nullable Loss writeByJob(Life job, Act act, int before, int after, Store store) {
        Act read = reads[job.slot];
        reads[job.slot] = null;
        boolean looked = read != null && read.turn() == act.turn();
        Loss loss = null;
        if (read != null
                && read.isBy(job)
                && change != null
                && change.turn() > read.turn()
                && valuesRead[job.slot] != (byte) before
                && !(store.constant() && before == after)) {
            loss = new Loss(read, change, act, false);
        } else if (store.message() && unread != null && !unread.isBy(job) && before != after) {
            loss = new Loss(null, unread, act, isHandOver(unread, job));
        }
        scratchTurn = looked ? scratchTurn : act.turn();
        change = before == after ? change : act;
        refreshed = unread != null && unread.isBy(job) && (refreshed || unread.turn() != act.turn());
        unread = store.message() && takingTurn != act.turn() ? act : null;
        return loss;
    }

    /** Whether the first writer is gone, and either never ran beside its successor or kept the byte up to date. */
    private boolean isHandOver(Act first, Life successor) {
        Life writer = first.job();
        Act departure = writer == null ? null : writer.departureSince(first);
        return departure != null && (refreshed || !successor.startedBefore(departure));
    }

    private void followHandOver(Act act, Store store) {
        if (handedOver == null || acknowledgement != null) {
            return;
        }
        Life job = act.job();
        if (takingTurn == act.turn()) {
            boolean couldHaveRead = job == null || !job.startedAfter(handedOver.lost());
            acknowledgement = store.clears() && couldHaveRead ? act : null;
        } else if (unread == null) {
            handedOver = null;
        }
    }

    private boolean isSavedBy(Act act) {
        return saved != null && saved.turn() == act.turn();
    }

    /** A turn that puts back what it found has changed nothing, sent nothing and used nothing. */
    private void restore(Saved state) {
        restoredTurn = state.turn();
        lastWrite = state.lastWrite();
        change = state.change();
        unread = null;
        carriedTurn = carriedTurn == state.turn() ? NEVER : carriedTurn;
        acknowledgement = acknowledgement != null && acknowledgement.turn() == state.turn() ? null : acknowledgement;
    }
}
