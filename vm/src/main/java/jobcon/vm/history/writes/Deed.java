package jobcon.vm.history.writes;

import jobcon.spec.cart.Bytes;

/** A change to the queried bytes or slot. Job kinds are given by their ids. */
public sealed interface Deed {
    /** A queried byte or word is reported whole; for a longer range, only the part that was written. */
    record Wrote(int address, Bytes before, Bytes after) implements Deed {
        public boolean changed() {
            return !before.equals(after);
        }
    }

    record Spawned(int kind) implements Deed {}

    record Became(int oldKind, int kind) implements Deed {}

    /** The job ended itself. */
    record Exited(int kind) implements Deed {}

    record Killed(int kind) implements Deed {}
}
