package jobcon.spec.machine;

/**
 * A revision of the machine. Each gives meanings to registers and bits that the one before reserves. A cartridge runs
 * on the revision that it names, so what it does with reserved bits never changes.
 */
public enum MachineRevision {
    ONE,
    /** Adds the layers' spare rows and opaque palettes. */
    TWO;

    public static final MachineRevision LATEST = TWO;

    /** @param number from 1 to that of {@link #LATEST} */
    public static MachineRevision numbered(int number) {
        return values()[number - 1];
    }

    public int number() {
        return ordinal() + 1;
    }

    /** Whether this revision has everything that another has. */
    public boolean includes(MachineRevision other) {
        return compareTo(other) >= 0;
    }
}
