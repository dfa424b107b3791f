package jobcon.vm.core;

import java.util.List;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.DebugExpressionEvaluator.NoValueException;

/** Reads the values of a machine's {@code .progress} and {@code .position} hints, each in source order. */
public final class HintReader {
    /** The value of a hint that reads a job when none of its kind is alive, or that divides by zero. */
    public static final long NO_VALUE = Long.MIN_VALUE;

    private final JobTable jobs;
    private final DebugExpressionEvaluator evaluator;
    private final PlaytestHint[] progress;
    private final PlaytestHint[] position;

    HintReader(MachineComponents components, List<PlaytestHint> hints) {
        jobs = components.table;
        evaluator = new DebugExpressionEvaluator(components);
        progress = withRole(hints, PlaytestHint.Role.PROGRESS);
        position = withRole(hints, PlaytestHint.Role.POSITION);
    }

    public int progressCount() {
        return progress.length;
    }

    /** Greater is further. Index 0 counts most. */
    public long progress(int index) {
        return read(progress[index]);
    }

    public int positionCount() {
        return position.length;
    }

    public long position(int index) {
        return read(position[index]);
    }

    /** A hint about a kind of job reads the one in the lowest slot. */
    private long read(PlaytestHint hint) {
        int slot = JobSlots.NONE;
        if (hint.jobKind().isPresent()) {
            slot = jobs.nextOfKind(0, hint.jobKind().getAsInt());
            if (slot == JobSlots.NONE) {
                return NO_VALUE;
            }
        }
        try {
            return evaluator.evaluateFor(slot, hint.value());
        } catch (NoValueException none) {
            return NO_VALUE;
        }
    }

    private static PlaytestHint[] withRole(List<PlaytestHint> hints, PlaytestHint.Role role) {
        return hints.stream().filter(hint -> hint.role() == role).toArray(PlaytestHint[]::new);
    }
}
