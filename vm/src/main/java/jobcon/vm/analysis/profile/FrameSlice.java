package jobcon.vm.analysis.profile;

/**
 * A contiguous span of a frame: one turn, one interrupt, or the time between two.
 *
 * @param slot like {@code kind}, meaningful only for a job
 * @param address of its first instruction, or {@link #NO_ADDRESS}
 * @param end exclusive
 */
public record FrameSlice(CycleCategory part, int slot, int kind, int address, int start, int end) {
    public static final int NO_ADDRESS = -1;

    public int cycles() {
        return end - start;
    }
}
