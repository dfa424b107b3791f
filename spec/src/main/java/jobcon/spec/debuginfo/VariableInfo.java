package jobcon.spec.debuginfo;

/**
 * A variable at an address, or a field at an offset into its struct or work area.
 *
 * @param racy whether it has opted out of warnings about races
 */
public record VariableInfo(String name, int address, DataType type, boolean racy) {
    public VariableInfo(String name, int address, DataType type) {
        this(name, address, type, false);
    }
}
