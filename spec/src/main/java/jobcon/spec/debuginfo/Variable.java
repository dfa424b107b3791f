package jobcon.spec.debuginfo;

/**
 * A variable at an address, or a field at an offset into its struct or work area.
 *
 * @param racy whether it has opted out of warnings about races
 */
public record Variable(String name, int address, Type type, boolean racy) {
    public Variable(String name, int address, Type type) {
        this(name, address, type, false);
    }
}
