package jobcon.vm.core;

import org.jspecify.annotations.Nullable;

/** Holds the attached {@link ExecutionProbe} and its flags, for all of the machine's components. Snapshots do not include this state. */
final class ProbeHolder {
    ExecutionProbe probe = ExecutionProbe.NONE;

    /** Whether the probe is told of every instruction and access. Only speed differs. */
    boolean tracing;

    boolean batchesSuspended;
    WriteWatch watch = WriteWatch.NONE;

    /** Present if a traced machine reports the fast path's instructions in batches. */
    @Nullable
    InstructionTrace batch;

    boolean stopWanted;

    /** Replaces {@link FastPath#run} while tracing. Runs nothing unless the probe takes batches. */
    int runTraced(FastPath fastPath, int budget) {
        InstructionTrace trace = batch;
        int used = 0;
        while (trace != null && !batchesSuspended && used < budget) {
            int allowed = Math.min(budget - used, InstructionTrace.MAX_CYCLES);
            trace.begin(used, allowed);
            int spent = fastPath.run(allowed, trace);
            if (spent > 0) {
                trace.finish(allowed - spent);
                probe.ran(trace);
            }
            used += spent;
            if (spent < allowed) {
                break;
            }
        }
        return used;
    }

    void reads(int address, int length) {
        if (tracing) {
            probe.reads(address, length);
        }
    }

    void writes(int address, int length) {
        if (tracing || watch.overlaps(address, length)) {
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
