package jobcon.vm.analysis.writes;

import java.util.function.Consumer;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.ResetCause;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Keyframe;

/** A probe that collects the matches of one {@link ChangeQuery} from one keyframe to the next. */
interface ChangeProbe extends ExecutionProbe {
    /** Creates the probe for a query and attaches it to the machine. */
    static ChangeProbe of(ChangeQuery query, Machine machine, Consumer<PendingChangeRecord> matches) {
        ChangeProbe probe = query instanceof ChangeQuery.Writes writes
                ? new MemoryWriteProbe(writes, machine, matches)
                : new JobLifecycleProbe(((ChangeQuery.JobLifecycle) query).slot(), machine, matches);
        machine.debugPort().attach(probe);
        return probe;
    }

    static ChangeAuthor lastReset(Machine machine) {
        return new ChangeAuthor.Reset(ResetCause.values()[machine.peek(IoRegister.RESET_CAUSE.address())]);
    }

    /** Called when the replay pauses or ends a frame. */
    default void paused() {}

    /** Called where an edit or a hot swap changed the machine; {@code outcome} is the state after the change. */
    default void intervention(Keyframe outcome) {}
}
