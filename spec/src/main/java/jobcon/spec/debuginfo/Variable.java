package jobcon.spec.debuginfo;

/** A variable at an address, or a field at an offset into its struct or work area. */
public record Variable(String name, int address, Type type) {}
