package jobcon.vm.debug.stepping;

import java.util.List;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.breakpoints.LineEntryPoint;
import jobcon.vm.debug.breakpoints.SourceMap;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.CommandRejectedException;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.stepping.LineStepGoal.Until;

/** Chooses the {@link StepGoal} for a step command from the current stop, and starts the step. */
public final class StepPlanner {
    private final ExecutionController controller;
    private final Machine machine;
    private final SourceMap source;

    public StepPlanner(ExecutionController controller) {
        this.controller = controller;
        machine = controller.machine;
        source = controller.source;
    }

    public void start(StepKind step) throws CommandRejectedException {
        if (step == StepKind.NEXT_FRAME) {
            controller.resume(StepGoal.END_OF_FRAME);
            return;
        }
        StopEvent from = controller.stop().orElseThrow(() -> new CommandRejectedException("Pause the game first."));
        int level = controller.shownLevel();
        int innermost = Math.max(0, source.path(from.address()).size() - 1);
        boolean notYetRun =
                controller.port.executing() && machine.pc() == from.address() && machine.runningSlot() == from.slot();
        if (step == StepKind.INTO && level < innermost && notYetRun) {
            controller.stopBefore(StepGoal.done(level + 1));
            return;
        }
        controller.resume(
                switch (step) {
                    case OVER -> new LineStepGoal(machine, source, Until.NEXT_LINE, from, level);
                    case OVER_INSTRUCTION -> new LineStepGoal(machine, source, Until.NEXT_INSTRUCTION, from, innermost);
                    case OUT ->
                        level > 0
                                ? new LineStepGoal(machine, source, Until.NEXT_LINE, from, level - 1)
                                : new LineStepGoal(machine, source, stepOutTarget(from), from, 0);
                    default -> new LineStepGoal(machine, source, Until.ANY_LINE, from, innermost);
                });
    }

    public void toNextTurn(int slot) throws CommandRejectedException {
        controller.resume(new NextTurnGoal(jobIn(slot), controller.jobs, source));
    }

    /** @param slot any slot of the job; with {@link JobSlots#NONE}, the running one */
    public int jobIn(int slot) throws CommandRejectedException {
        int wanted = slot == JobSlots.NONE ? machine.runningSlot() : slot;
        if (wanted == JobSlots.NONE) {
            throw new CommandRejectedException("No job is running. Select one to follow.");
        }
        int job = wanted < 0 ? JobSlots.NONE : machine.slot(wanted).owner();
        if (job == JobSlots.NONE) {
            throw new CommandRejectedException("There is no job in slot " + wanted + ".");
        }
        return job;
    }

    public void runTo(CodePosition site) throws CommandRejectedException {
        List<LineEntryPoint> entries = LineEntryPoint.all(source, source.snapToCode(site), machine);
        if (entries.isEmpty()) {
            throw new CommandRejectedException("The program has no code there.");
        }
        controller.resume(new RunToCursorGoal(entries));
    }

    private Until stepOutTarget(StopEvent from) throws CommandRejectedException {
        int job = from.slot();
        if (job != JobSlots.NONE) {
            boolean called = machine.slot(job).owner() == job
                    && controller.port.callStack(job).size() > 1;
            return called ? Until.RETURN : Until.END_OF_TURN;
        }
        boolean inMain = machine.cartridge()
                .debugInfo()
                .blockAt(from.address())
                .filter(block -> block.kind() == CodeBlockInfo.Kind.MAIN)
                .isPresent();
        if (inMain && controller.port.callStack(JobSlots.NONE).size() == 1) {
            throw new CommandRejectedException("Nothing has called this code, so there is nothing to step out of.");
        }
        return Until.RETURN;
    }
}
