package jobcon.assembler.prove.yields;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
import jobcon.spec.machine.IoRegister;

/** The memory that some instructions may read and write. The running job is modelled as being in the first sprite slot. */
final class MemoryFootprint {
    /** A category of volatile I/O registers, which change without being written. */
    enum Volatility {
        /** The pads, the coin switch and the DIP switches, which only a player changes. */
        INPUT,
        FRAME,
        /** {@code RANDOM} and the clocks that change within a frame. */
        FAST
    }

    /** The address that represents the whole job table. */
    static final int JOB_TABLE = IoRegister.JOB_STATE.address();

    final BitSet reads = new BitSet();
    final BitSet writes = new BitSet();

    /** The definite writes, which kill the previous value. */
    final BitSet overwrites = new BitSet();

    final Set<Volatility> volatileReads = EnumSet.noneOf(Volatility.class);
}
