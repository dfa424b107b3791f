package jobcon.vm.core;

/** Holds the attached {@link Probe} and its flags, for all of the machine's components. Snapshots do not include this state. */
final class Tap {
    Probe probe = Probe.NONE;

    /** Whether every instruction goes to the {@link Executor}, where each access can be seen. Only speed differs. */
    boolean tracing;

    boolean stopWanted;

    void reads(int address, int length) {
        if (tracing) {
            probe.reads(address, length);
        }
    }

    void writes(int address, int length) {
        if (tracing) {
            probe.writes(address, length);
        }
    }

    /** A turn has started, or an interrupt has been entered. */
    void switched() {
        if (tracing) {
            probe.after();
        }
    }
}
