package jobcon.vm.debug.model;

/** A position in the program as the user gives it: a source line or an address. */
public sealed interface CodePosition {
    /** @param file as in {@link jobcon.spec.debuginfo.SourceLine} */
    record Line(String file, int line) implements CodePosition {}

    record Address(int address) implements CodePosition {}
}
