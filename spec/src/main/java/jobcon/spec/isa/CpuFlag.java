package jobcon.spec.isa;

/** The condition flags, and their bits in register f. */
public enum CpuFlag {
    N(8),
    Z(4),
    V(2),
    C(1);

    /** The bit of f that masks interrupts. */
    public static final int INTERRUPT_MASK = 16;

    private final int bit;

    CpuFlag(int bit) {
        this.bit = bit;
    }

    public int bit() {
        return bit;
    }
}
