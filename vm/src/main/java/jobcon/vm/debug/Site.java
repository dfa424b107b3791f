package jobcon.vm.debug;

/** A position in the program as the user gives it: a source line or an address. */
public sealed interface Site {
    /** @param file as in {@link jobcon.spec.debuginfo.SourceLine} */
    record Line(String file, int line) implements Site {}

    record Address(int address) implements Site {}
}
