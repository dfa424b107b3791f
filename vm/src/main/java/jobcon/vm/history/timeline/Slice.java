package jobcon.vm.history.timeline;

/**
 * An unbroken piece of a frame: one turn, one interrupt, or the time between two.
 *
 * @param slot and {@code kind} mean something only for a job
 * @param address of its first instruction, or {@link #NO_ADDRESS}
 * @param end the cycle after its last
 */
public record Slice(Part part, int slot, int kind, int address, int start, int end) {
    public static final int NO_ADDRESS = -1;

    public int cycles() {
        return end - start;
    }
}
