package jobcon.vm.core;

/** One machine's translated code. It has exactly the interpreter's effects, and never faults or runs a trapped instruction. */
public interface Translations {
    /** Counts an entry to the block at an address, and returns whether translated code starts there. */
    boolean visit(int address);

    /**
     * Runs translated code from pc, as far as there is any, and returns the cycles used. Every instruction that it runs
     * starts within the budget.
     */
    int run(int budget);

    /**
     * Starts translating the blocks that have become hot, and installs finished translations. The machine calls this about
     * once a frame. This work stays out of {@link #visit}, or HotSpot would inline it into every inner loop.
     */
    void update();

    /** A trap has been set or cleared. */
    void trapChanged(int address);
}
