package jobcon.assembler.prove;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;
import jobcon.spec.machine.IoRegister;

/** The memory that some instructions may read and write. The running job stands in the first sprite slot. */
final class Footprint {
    /** A register that changes by itself. */
    enum Live {
        /** The pads, the coin switch and the DIP switches, which wait for a player. */
        INPUT,
        FRAME,
        /** {@code RANDOM} and the clocks that move within a frame. */
        FAST
    }

    /** The address that stands for the whole table of jobs. */
    static final int JOB_TABLE = IoRegister.JOB_STATE.address();

    final BitSet reads = new BitSet();
    final BitSet writes = new BitSet();

    /** The writes that are certain, and so hide what was there before. */
    final BitSet overwrites = new BitSet();

    final Set<Live> live = EnumSet.noneOf(Live.class);
}
