package jobcon.vm.debug;

/** A place in the program, as a user names it. */
public sealed interface Site {
    /** @param file as in {@link jobcon.spec.debuginfo.SourceLine} */
    record Line(String file, int line) implements Site {}

    record Address(int address) implements Site {}
}
