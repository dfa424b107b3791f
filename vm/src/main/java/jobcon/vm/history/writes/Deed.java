package jobcon.vm.history.writes;

import jobcon.spec.cart.Bytes;

/** What was done to the bytes or the slot in question. Kinds are given by their ids. */
public sealed interface Deed {
    /** A byte or a word that was asked about is given whole; of anything longer, the stretch that was written. */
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
