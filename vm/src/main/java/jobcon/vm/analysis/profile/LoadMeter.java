package jobcon.vm.analysis.profile;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.analysis.profile.InstructionClassifier.Role;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/**
 * Measures a run's busiest frame, overruns and failed spawns at full speed. It counts idle cycles as
 * {@link IncrementalProfiler} does, but traps only the entries and exits of wait loops instead of tracing.
 */
public final class LoadMeter implements ExecutionProbe {
    private static final int BUDGET = MachineTiming.CYCLES_PER_FRAME;
    private static final int NOT_LOOPING = -1;

    /** The instructions of the current wait loop, whose traps are lifted until it ends. */
    private final List<Integer> untrapped = new ArrayList<>();

    private Machine machine;
    private DebugPort port;
    private InstructionClassifier roles;

    private int loopingSince = NOT_LOOPING;
    private int idle;
    private int busiest;
    private int overruns;
    private long failedSpawns;

    /** @param busiest the cycles of work in the worst frame */
    public record Totals(int busiest, int overruns, long failedSpawns) {}

    /** Starts measuring a machine, alongside any probe that it already has. */
    public LoadMeter(Machine machine) {
        attachTo(machine);
    }

    /** Measures a recorded run by replaying it. */
    public static Totals measure(RecordedRun past) {
        Replayer replay = new Replayer(past);
        LoadMeter meter = new LoadMeter(replay.machine());
        replay.observe(next -> {
            if (!next.equals(meter.machine)) {
                meter.attachTo(next);
            }
        });
        while (replay.now().isBefore(past.end())) {
            replay.runTo(Moment.before(replay.now().frame() + 1));
            meter.frameEnded();
        }
        return meter.totals();
    }

    private void attachTo(Machine next) {
        machine = next;
        port = next.debugPort();
        roles = new InstructionClassifier(port);
        untrapped.clear();
        int end = MemoryMap.ROM + next.cartridge().program().rom().length();
        for (int address = MemoryMap.ROM; address < end; address++) {
            if (roles.at(address) == Role.WAIT_LOOP) {
                port.trap(address, true);
                port.trap(port.instructionAt(address).orElseThrow().end(), true);
            }
        }
        port.add(this);
    }

    /** Call after each frame, and after the part of a frame that ends the run. Returns whether it was an overrun. */
    public boolean frameEnded() {
        boolean finished = machine.betweenFrames();
        int faultCycle = machine.fault().map(this::haltedSince).orElse(BUDGET);
        int end = Math.min(finished ? BUDGET : machine.cycle(), faultCycle);
        boolean looping = loopingSince != NOT_LOOPING;
        if (looping) {
            idle += Math.max(0, end - loopingSince);
            loopingSince = 0;
        }
        busiest = Math.max(busiest, end - idle);
        boolean endedIdle = looping || faultCycle < BUDGET || (port.waiting() && idle > 0);
        boolean overrun = finished && FrameLoad.isOverrun(endedIdle, idle);
        if (overrun) {
            overruns++;
        }
        idle = 0;
        return overrun;
    }

    /** Call after the machine has been restored to a moment between frames. */
    public void restored() {
        endLoop();
        idle = 0;
    }

    private int haltedSince(FaultReport fault) {
        return fault.frame() == machine.frame() - 1 ? fault.cycle() : 0;
    }

    public Totals totals() {
        return new Totals(busiest, overruns, failedSpawns);
    }

    @Override
    public void before(int pc) {
        if (machine.runningSlot() != JobSlots.NONE || roles.at(pc) != Role.WAIT_LOOP) {
            endLoop();
        } else if (!untrapped.contains(pc)) {
            loopingSince = loopingSince == NOT_LOOPING ? machine.cycle() : loopingSince;
            untrapped.add(pc);
            port.trap(pc, false);
        }
    }

    @Override
    public boolean seesTurns() {
        return false;
    }

    @Override
    public void waited(int cycles) {
        idle += cycles;
    }

    @Override
    public void interruptBegins() {
        endLoop();
    }

    @Override
    public void wasReset() {
        endLoop();
    }

    @Override
    public void spawnFailed() {
        failedSpawns++;
    }

    private void endLoop() {
        if (loopingSince != NOT_LOOPING) {
            idle += machine.cycle() - loopingSince;
            loopingSince = NOT_LOOPING;
            untrapped.forEach(address -> port.trap(address, true));
            untrapped.clear();
        }
    }
}
