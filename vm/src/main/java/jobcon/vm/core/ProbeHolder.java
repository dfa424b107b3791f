package jobcon.vm.core;

/** Holds the attached {@link ExecutionProbe} and its flags, for all of the machine's components. Snapshots do not include this state. */
final class ProbeHolder {
    ExecutionProbe probe = ExecutionProbe.NONE;

    /** Whether every instruction goes to the {@link InstructionExecutor}, where each access can be seen. Only speed differs. */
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
