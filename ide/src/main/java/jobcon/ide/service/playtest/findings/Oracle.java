package jobcon.ide.service.playtest.findings;

import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;

/** The test of delta debugging: it runs a machine, and says whether the wanted event has happened. */
interface Oracle {
    enum Verdict {
        NOT_YET,
        HAPPENED,
        PROGRAM_STOPPED
    }

    Machine machine();

    /** Starts a run of a candidate input from a snapshot. {@code length} counts frames from power-on. */
    void start(Snapshot snapshot, int length);

    Verdict runFrame(FrameInput input);

    /** The latest frame from which a run of this length may start. */
    default int latestStart(int length) {
        return length;
    }

    /** The cost of the last frame, in frames of a plain run. */
    default int frameCost() {
        return 1;
    }

    static Verdict verdict(boolean happened, boolean running) {
        if (happened) {
            return Verdict.HAPPENED;
        }
        return running ? Verdict.NOT_YET : Verdict.PROGRAM_STOPPED;
    }
}
