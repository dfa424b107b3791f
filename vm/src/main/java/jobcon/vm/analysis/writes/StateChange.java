package jobcon.vm.analysis.writes;

import jobcon.spec.cart.ImmutableBytes;

/** A change to the queried bytes or slot. Job kinds are given by their ids. */
public sealed interface StateChange {
    /** A queried byte or word is reported whole; for a longer range, only the part that was written. */
    record Wrote(int address, ImmutableBytes before, ImmutableBytes after) implements StateChange {
        public boolean changed() {
            return !before.equals(after);
        }
    }

    record Spawned(int kind) implements StateChange {}

    record Became(int oldKind, int kind) implements StateChange {}

    /** The job ended itself. */
    record Exited(int kind) implements StateChange {}

    record Killed(int kind) implements StateChange {}
}
