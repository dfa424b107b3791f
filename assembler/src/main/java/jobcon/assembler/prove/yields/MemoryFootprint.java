package jobcon.assembler.prove.yields;

import jobcon.spec.machine.IoRegister;

/** The memory that some instructions may read and write. The running job is modelled as being in the first sprite slot. */
final class MemoryFootprint {
    /** A category of volatile I/O registers, which change without being written. */
    enum Volatility {
        /** The pads, the coin switch and the DIP switches, which only a player changes. */
        INPUT,
        FRAME,
        /** {@code RANDOM} and the clocks that change within a frame. */
        FAST;

        final int bit = 1 << ordinal();
    }

    /** The address that represents the whole job table. */
    static final int JOB_TABLE = IoRegister.JOB_STATE.address();

    AddressSet reads = AddressSet.EMPTY;
    AddressSet writes = AddressSet.EMPTY;

    /** The definite writes, which kill the previous value. */
    AddressSet overwrites = AddressSet.EMPTY;

    /** A mask of {@link Volatility#bit}s. */
    int volatileReads;

    boolean readsVolatile(Volatility category) {
        return (volatileReads & category.bit) != 0;
    }

    void read(AddressSet addresses) {
        reads = reads.union(addresses);
    }

    void write(AddressSet addresses) {
        writes = writes.union(addresses);
    }

    MemoryFootprint copy() {
        MemoryFootprint copy = new MemoryFootprint();
        copy.reads = reads;
        copy.writes = writes;
        copy.overwrites = overwrites;
        copy.volatileReads = volatileReads;
        return copy;
    }
}
