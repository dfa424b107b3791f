package jobcon.cli;

import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.replay.Recording;

/** Runs a game at full speed, with no picture and no sound. */
final class HeadlessRun {
    private final Machine machine;
    private final RunPlan plan;
    private final boolean keepGoing;
    private final Terminal terminal;

    HeadlessRun(Cartridge cartridge, RunPlan plan, boolean keepGoing, Terminal terminal) {
        this.machine = new Machine(cartridge, plan.savedData());
        this.plan = plan;
        this.keepGoing = keepGoing;
        this.terminal = terminal;
        machine.setDebugOut(terminal.out()::write);
    }

    Machine machine() {
        return machine;
    }

    ExitStatus run() throws FileException {
        int frames = plan.frames().orElse(plan.input().map(Recording::frames).orElse(Integer.MAX_VALUE));
        FrameInput idle = new FrameInput(0, 0, false, plan.dip(), false);
        while (machine.frame() < frames) {
            FrameInput input = plan.input().isPresent() ? plan.input().get().at(machine.frame()) : idle;
            if (plan.recorder().isPresent() && machine.betweenFrames()) {
                plan.recorder().get().add(input);
            }
            Outcome outcome = machine.runFrame(input);
            if (outcome == Outcome.EXIT) {
                return exited();
            }
            if (outcome == Outcome.FAULT || outcome == Outcome.WATCHDOG) {
                terminal.say((outcome == Outcome.FAULT ? machine.fault() : machine.watchdogReport()).map(FaultReport::text).orElseThrow());
                if (outcome == Outcome.FAULT || !keepGoing) {
                    return ExitStatus.FAULT;
                }
            }
            if (machine.frame() % Timing.FRAMES_PER_SECOND == 0) {
                terminal.flush();
            }
        }
        return ExitStatus.SUCCESS;
    }

    private ExitStatus exited() {
        if (machine.exitValue() == 0) {
            return ExitStatus.SUCCESS;
        }
        terminal.say("jobcon: the program wrote " + machine.exitValue() + " to DEBUG_EXIT in frame " + machine.frame());
        return ExitStatus.DEBUG_EXIT;
    }
}
