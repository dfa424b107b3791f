package jobcon.vm.history.races;

import org.jspecify.annotations.Nullable;

/** One job from its spawn to its end. Successive jobs in the same slot are different instances. */
final class Life {
    final int slot;
    final int slots;

    /** The spawn; null if it happened before the detector was attached. */
    final @Nullable Act start;

    /** The instruction that ended or killed the job. */
    @Nullable
    Act end;

    /** The last {@code become} applied to the job. */
    @Nullable
    Act restart;

    /** The kind at the job's start; updated when the job ends. */
    int kind;

    Life(int slot, int slots, int kind, @Nullable Act start) {
        this.slot = slot;
        this.slots = slots;
        this.kind = kind;
        this.start = start;
    }

    /** The instruction that has ended or restarted the job since the given one, if any. */
    @Nullable
    Act departureSince(Act act) {
        return restart != null && restart.isAfter(act) ? restart : end;
    }

    boolean startedBefore(Act act) {
        return start == null || start.turn() < act.turn();
    }

    boolean startedAfter(Act act) {
        return start != null && start.turn() > act.turn();
    }

    boolean covers(int other) {
        return other >= slot && other < slot + slots;
    }
}
