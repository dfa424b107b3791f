package jobcon.vm.debug.model;

/** A position in the program as the user gives it: a source line, an address or a name. */
public sealed interface CodePosition {
    /** @param file as in {@link jobcon.spec.debuginfo.SourceLine} */
    record Line(String file, int line) implements CodePosition {}

    record Address(int address) implements CodePosition {}

    /** The start of a job or proc, or a label. */
    record Label(String name) implements CodePosition {}
}
