package jobcon.ide.service.playtest.findings;

import java.util.function.Predicate;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.core.Snapshot;

/** Waits for a condition to hold at the end of a frame, as {@code jobcon run --until} does. */
record GoalOracle(Machine machine, Predicate<Machine> goal) implements Oracle {
    @Override
    public void start(Snapshot snapshot, int length) {
        machine.restore(snapshot);
    }

    @Override
    public Verdict runFrame(FrameInput input) {
        Outcome outcome = machine.runFrame(input);
        return Oracle.verdict(outcome != Outcome.WATCHDOG && goal.test(machine), outcome == Outcome.FRAME_DONE);
    }
}
