package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import org.jspecify.annotations.Nullable;

/** The probe attached to one machine, which decides when the machine stops and which line is shown. */
final class Session implements Probe {
    private static final long NEVER = -1;

    final Machine machine;
    final DebugPort port;
    final SourceMap source;
    final Roster roster;
    final Breakpoints breakpoints;

    private final Watchpoints watchpoints;
    private @Nullable Goal goal;
    private @Nullable Stop stop;
    private int shownLevel;

    /**
     * The instruction count at which the next instruction was last tested, so that resuming does not stop there again.
     */
    private long examinedAt = NEVER;

    private int examinedPc;

    /** What the machine is doing now: an instruction, or else the start of a turn or of an interrupt. */
    private int actingPc;

    private int actingSlot;
    private @Nullable String actingSwitch;

    /** The message about the end of the job that a step follows, kept until the stop that shows it. */
    private @Nullable String fate;

    private boolean awaitingReset;
    private int warnedOfWatchdogInFrame = -1;

    Session(Machine machine, ConditionCompiler conditions) {
        this.machine = machine;
        port = machine.debugPort();
        source = new SourceMap(machine.cartridge().debugInfo());
        roster = new Roster(machine);
        breakpoints = new Breakpoints(machine, source, conditions);
        watchpoints = new Watchpoints(machine);
    }

    Optional<Stop> stop() {
        return Optional.ofNullable(stop);
    }

    int shownLevel() {
        return shownLevel;
    }

    boolean stepping() {
        return goal != null;
    }

    boolean goingBackwards() {
        return Goal.BACKWARDS.equals(goal);
    }

    boolean watching() {
        return watchpoints.any();
    }

    void watch(List<Watchpoint> wanted) {
        watchpoints.set(wanted);
        retrace();
    }

    /** @param newGoal null to run until a breakpoint, watchpoint or fault */
    void go(@Nullable Goal newGoal) {
        stop = null;
        goal = newGoal;
        retrace();
    }

    /** Resumes, and ignores all stops until the reset happens. */
    void goToReset() {
        awaitingReset = true;
        go(null);
    }

    /** Stops where the CPU runs or waits. */
    void stopHere(Stop.Reason reason, String message) {
        int address = port.chain().get(0).address();
        stopAt(new Halt(reason, message, source.ownLevel(address)), address, machine.runningSlot(), null);
    }

    /**
     * Stops before the next instruction, showing a line of its path. Resuming runs that instruction, even if it has a
     * breakpoint.
     */
    void stopBefore(Halt halt) {
        examinedAt = machine.instructions();
        examinedPc = machine.pc();
        stopAt(halt, machine.pc(), machine.runningSlot(), null);
    }

    /** Called after a seek: discards any step or stop in progress. */
    void jumped() {
        awaitingReset = false;
        warnedOfWatchdogInFrame = -1;
        examinedAt = NEVER;
        fate = null;
        watchpoints.forget();
        go(null);
    }

    /** After a seek, restores a stop that was made earlier at this moment. */
    void arrivedAt(Stop found, int level) {
        Halt halt = new Halt(found.reason(), found.message(), level);
        if (machine.betweenFrames() || !port.executing() || machine.pc() != found.address()) {
            stopAt(halt, found.address(), found.slot(), found.report().orElse(null));
        } else {
            stopBefore(halt);
        }
    }

    /** After a seek, stops wherever the machine is. */
    void arrived(Stop.Reason reason, String message) {
        if (machine.fault().isPresent()) {
            stopAtFault(machine.fault().get());
        } else if (port.executing() && !machine.betweenFrames()) {
            stopBefore(new Halt(reason, message, source.ownLevel(machine.pc())));
        } else {
            stopHere(reason, message);
        }
    }

    /** Stops, once, if the next frame would begin with the watchdog's reset. */
    void guardFrame() {
        if (!awaitingReset && warnedOfWatchdogInFrame != machine.frame()) {
            port.watchdogDue().ifPresent(report -> {
                warnedOfWatchdogInFrame = machine.frame();
                String message = "The watchdog is about to reset the machine: " + report.detail() + ".";
                stopAtReport(Stop.Reason.WATCHDOG, message, report);
            });
        }
    }

    void frameEnded() {
        roster.frameEnded();
        Optional<FaultReport> fault = machine.fault();
        if (fault.isPresent() && !awaitingReset) {
            stopAtFault(fault.get());
        } else if (Goal.END_OF_FRAME.equals(goal)) {
            stopHere(Stop.Reason.STEP, "Frame " + (machine.frame() - 1) + " is finished.");
        }
    }

    @Override
    public void before(int pc) {
        boolean examined = examinedAt == machine.instructions() && examinedPc == pc;
        Halt halt = examined || awaitingReset ? null : examine(pc);
        if (halt != null) {
            stopBefore(halt);
            port.stop();
            return;
        }
        actingPc = pc;
        actingSlot = machine.runningSlot();
        actingSwitch = null;
        if (goal != null) {
            goal.before(pc);
        }
    }

    @Override
    public void after() {
        if (actingSwitch == null) {
            breakpoints.ran(actingPc);
        }
        if (goal != null) {
            goal.after();
        }
        Optional<String> access = watchpoints.take();
        if (fate != null) {
            stopAfter(Stop.Reason.JOB_ENDED, fate);
        } else if (access.isPresent() && !awaitingReset) {
            String who = actingSwitch == null ? source.describe(actingPc) : actingSwitch;
            stopAfter(Stop.Reason.WATCHPOINT, who + " " + access.get() + ".");
        }
    }

    @Override
    public void reads(int address, int length) {
        watchpoints.touched(address, length, false);
    }

    @Override
    public void writes(int address, int length) {
        watchpoints.touched(address, length, true);
    }

    @Override
    public void interruptBegins() {
        actingSwitch = "Entering an interrupt";
        if (goal != null) {
            goal.interruptBegins();
        }
    }

    @Override
    public void turnBegins(int slot) {
        actingSwitch = "Starting a turn";
        roster.turnBegins();
        if (goal != null) {
            goal.turnBegins(slot);
        }
    }

    @Override
    public void turnEnded(int slot) {
        roster.turnEnded(slot);
        if (goal != null) {
            goal.turnEnded(slot);
        }
    }

    @Override
    public void jobStarted(int slot) {
        roster.jobStarted(slot);
    }

    @Override
    public void jobEnds(int slot) {
        if (goal != null && goal.job() == slot) {
            String killer = actingSlot == Slots.NONE ? "" : " by " + roster.describe(actingSlot);
            String how = actingSlot == slot ? " has ended" : " was killed" + killer;
            fate = "The job " + roster.describe(slot) + how + " at " + source.describe(actingPc) + ".";
        }
    }

    @Override
    public void wasReset() {
        awaitingReset = false;
        examinedAt = NEVER;
        if (goal instanceof Stride || goal instanceof NextTurn) {
            Stop.Reason reason = goal.job() == Slots.NONE ? Stop.Reason.STEP : Stop.Reason.JOB_ENDED;
            goal = pc -> new Halt(reason, "The machine was reset, which ends every job.", 0);
        }
    }

    private @Nullable Halt examine(int pc) {
        Halt breakpoint = breakpoints.reached(pc);
        if (goal == null) {
            return breakpoint;
        }
        Halt arrival = goal.reached(pc);
        boolean elsewhere = goal.job() != Slots.NONE && goal.job() != machine.runningSlot();
        return breakpoint == null || elsewhere ? arrival : breakpoint;
    }

    private void stopAfter(Stop.Reason reason, String message) {
        if (actingSwitch == null) {
            stopAt(new Halt(reason, message, source.ownLevel(actingPc)), actingPc, actingSlot, null);
        } else {
            stopHere(reason, message);
        }
        port.stop();
    }

    private void stopAtFault(FaultReport fault) {
        stopAtReport(Stop.Reason.FAULT, "Fault: " + fault.cause().text() + ": " + fault.detail() + ".", fault);
    }

    private void stopAtReport(Stop.Reason reason, String message, FaultReport report) {
        int address = report.chain().get(0).address();
        stopAt(new Halt(reason, message, source.ownLevel(address)), address, machine.runningSlot(), report);
    }

    private void stopAt(Halt halt, int address, int slot, @Nullable FaultReport report) {
        shownLevel = Math.min(halt.level(), Math.max(0, source.path(address).size() - 1));
        stop = new Stop(
                halt.reason(),
                halt.message(),
                address,
                source.line(address, shownLevel),
                slot,
                Optional.ofNullable(report));
        goal = null;
        fate = null;
        watchpoints.forget();
        retrace();
    }

    private void retrace() {
        port.trace(goal != null || watchpoints.any());
    }
}
