package jobcon.vm.history.races;

import org.jspecify.annotations.Nullable;

/** One job from its start to its end. Two jobs that have had the same slot are two lives. */
final class Life {
    final int slot;
    final int slots;

    /** Its spawn, unless that came before the watching began. */
    final @Nullable Act start;

    /** Its exit, or what killed it. */
    @Nullable
    Act end;

    /** The last {@code become} that it was given. */
    @Nullable
    Act restart;

    /** As of its start, and then of its end. */
    int kind;

    Life(int slot, int slots, int kind, @Nullable Act start) {
        this.slot = slot;
        this.slots = slots;
        this.kind = kind;
        this.start = start;
    }

    /** What has ended the job or restarted it since one of its acts, if anything has. */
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
