package jobcon.spec.machine;

/** The interrupt sources, most urgent first, which is also the order of their bits in IRQ_ENABLE. */
public enum Interrupt {
    VBLANK,
    TIMER;

    public int bit() {
        return 1 << ordinal();
    }
}
