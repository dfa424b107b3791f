package jobcon.vm.debug;

/**
 * Memory to stop at, just after something has used it.
 *
 * @param id the caller's own number for it
 * @param name what to call it in a message, such as {@code score}; blank to use its address
 */
public record Watchpoint(int id, String name, int address, int length, Access access) {
    /** What sets it off. */
    public enum Access {
        READ,
        WRITE,
        READ_OR_WRITE,
        /** A write that leaves another value there. */
        CHANGE
    }
}
