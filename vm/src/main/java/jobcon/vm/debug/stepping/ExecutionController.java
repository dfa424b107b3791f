package jobcon.vm.debug.stepping;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.breakpoints.BreakpointTable;
import jobcon.vm.debug.breakpoints.SourceMap;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.breakpoints.WatchpointMonitor;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.Watchpoint;
import org.jspecify.annotations.Nullable;

/** The probe attached to one machine, which decides when the machine stops and which line is shown. */
public final class ExecutionController implements ExecutionProbe {
    private static final long NEVER = -1;

    public final Machine machine;
    public final DebugPort port;
    public final SourceMap source;
    public final JobStatistics jobs;
    public final BreakpointTable breakpoints;

    final WatchpointMonitor watchpoints;
    private final Consumer<List<String>> log;
    private StepGoal goal = StepGoal.NONE;
    private @Nullable StopEvent stop;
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
    private @Nullable String jobEndMessage;

    private boolean awaitingReset;
    private int warnedOfWatchdogInFrame = -1;

    /** @param log receives the lines of the log points at one instruction */
    ExecutionController(Machine machine, ConditionCompiler conditions, Consumer<List<String>> log) {
        this.log = log;
        this.machine = machine;
        port = machine.debugPort();
        source = new SourceMap(machine.cartridge());
        jobs = new JobStatistics(machine);
        breakpoints = new BreakpointTable(machine, source, conditions);
        watchpoints = new WatchpointMonitor(machine, conditions);
    }

    public Optional<StopEvent> stop() {
        return Optional.ofNullable(stop);
    }

    public int shownLevel() {
        return shownLevel;
    }

    public boolean stepping() {
        return !StepGoal.NONE.equals(goal);
    }

    public boolean goingBackwards() {
        return StepGoal.BACKWARDS.equals(goal);
    }

    public boolean watching() {
        return watchpoints.any();
    }

    /** The state of each breakpoint, then of each watchpoint. */
    public List<BreakpointStatus> statuses() {
        return Stream.concat(breakpoints.statuses().stream(), watchpoints.statuses().stream())
                .toList();
    }

    void watch(List<Watchpoint> wanted) {
        watchpoints.set(wanted);
        updateTracing();
    }

    public void resume(StepGoal newGoal) {
        stop = null;
        goal = newGoal;
        updateTracing();
    }

    /** Resumes, and ignores all stops until the reset happens. */
    public void resumeUntilReset() {
        awaitingReset = true;
        resume(StepGoal.NONE);
    }

    /** Stops where the CPU runs or waits. */
    public void stopHere(StopEvent.Reason reason, String message) {
        int address = port.callStack().get(0).address();
        stopAt(new StopRequest(reason, message, source.ownLevel(address)), address, machine.runningSlot(), null);
    }

    /**
     * Stops before the next instruction, showing a line of its path. Resuming runs that instruction, even if it has a
     * breakpoint.
     */
    public void stopBefore(StopRequest request) {
        examinedAt = machine.instructions();
        examinedPc = machine.pc();
        stopAt(request, machine.pc(), machine.runningSlot(), null);
    }

    /**
     * Runs a step command as if the game had stopped in a job or, for {@link JobSlots#NONE}, in the code outside jobs.
     * The stop stays as it was if the command is rejected.
     */
    @SuppressWarnings("ReferenceEquality") // A stop is identified by its instance.
    public void inJob(int job, Runnable command) {
        StopEvent before = stop;
        int levelBefore = shownLevel;
        if (before != null && before.slot() != job) {
            int address = port.callStack(job).get(0).address();
            stopAt(new StopRequest(StopEvent.Reason.PAUSE, "Paused.", source.ownLevel(address)), address, job, null);
        }
        StopEvent moved = stop;
        command.run();
        if (stop == moved && moved != before) {
            stop = before;
            shownLevel = levelBefore;
        }
    }

    /** Called after a seek: discards any step or stop in progress. */
    public void afterSeek() {
        awaitingReset = false;
        warnedOfWatchdogInFrame = -1;
        examinedAt = NEVER;
        jobEndMessage = null;
        watchpoints.clearAccesses();
        resume(StepGoal.NONE);
    }

    /** After a seek, restores a stop that was made earlier at this moment. */
    public void restoreStop(StopEvent found, int level) {
        StopRequest request = new StopRequest(found.reason(), found.message(), level, found.watchpointIds());
        if (machine.betweenFrames() || !port.executing() || machine.pc() != found.address()) {
            stopAt(request, found.address(), found.slot(), found.report().orElse(null));
        } else {
            stopBefore(request);
        }
    }

    /** After a seek, stops wherever the machine is. */
    public void stopAfterSeek(StopEvent.Reason reason, String message) {
        if (machine.fault().isPresent()) {
            stopAtFault(machine.fault().get());
        } else if (port.executing() && !machine.betweenFrames()) {
            stopBefore(new StopRequest(reason, message, source.ownLevel(machine.pc())));
        } else {
            stopHere(reason, message);
        }
    }

    /** Stops, once, if the next frame would begin with the watchdog's reset. */
    public void checkWatchdog() {
        if (!awaitingReset && warnedOfWatchdogInFrame != machine.frame()) {
            port.watchdogDue().ifPresent(report -> {
                warnedOfWatchdogInFrame = machine.frame();
                String message = "The watchdog is about to reset the machine: " + report.detail() + ".";
                stopAtReport(StopEvent.Reason.WATCHDOG, message, report);
            });
        }
    }

    public void frameEnded() {
        jobs.frameEnded();
        Optional<FaultReport> fault = machine.fault();
        if (fault.isPresent() && !awaitingReset) {
            stopAtFault(fault.get());
        } else if (StepGoal.END_OF_FRAME.equals(goal)) {
            stopHere(StopEvent.Reason.STEP, "Frame " + (machine.frame() - 1) + " is finished.");
        }
    }

    @Override
    public void before(int pc) {
        boolean examined = examinedAt == machine.instructions() && examinedPc == pc;
        StopRequest request = examined || awaitingReset ? null : examine(pc);
        if (request != null) {
            stopBefore(request);
            port.stop();
            return;
        }
        List<String> lines = breakpoints.logLines(pc);
        if (!lines.isEmpty()) {
            log.accept(lines);
        }
        actingPc = pc;
        actingSlot = machine.runningSlot();
        actingSwitch = null;
        goal.before(pc);
    }

    @Override
    public void after() {
        if (actingSwitch == null) {
            breakpoints.ran(actingPc);
        }
        goal.after();
        Optional<String> access = watchpoints.takeReport(actingSwitch == null ? actingSlot : machine.runningSlot());
        if (jobEndMessage != null) {
            stopAfter(StopEvent.Reason.JOB_ENDED, jobEndMessage);
        } else if (access.isPresent() && !awaitingReset) {
            String who = actingSwitch == null ? source.describe(actingPc) : actingSwitch;
            stopAfter(StopEvent.Reason.WATCHPOINT, who + " " + access.get() + ".");
        }
    }

    @Override
    public void reads(int address, int length) {
        watchpoints.recordAccess(address, length, false);
    }

    @Override
    public void writes(int address, int length) {
        watchpoints.recordAccess(address, length, true);
    }

    @Override
    public void interruptBegins() {
        actingSwitch = "Entering an interrupt";
        goal.interruptBegins();
    }

    @Override
    public void turnBegins(int slot) {
        actingSwitch = "Starting a turn";
        jobs.turnBegins(slot);
        goal.turnBegins(slot);
    }

    @Override
    public void turnEnded(int slot) {
        jobs.turnEnded(slot);
        goal.turnEnded(slot);
    }

    @Override
    public void jobStarted(int slot) {
        jobs.jobStarted(slot);
    }

    @Override
    public void jobEnds(int slot) {
        if (goal.job() == slot) {
            String killer = actingSlot == JobSlots.NONE ? "" : " by " + jobs.describe(actingSlot);
            String how = actingSlot == slot ? " has ended" : " was killed" + killer;
            jobEndMessage = "The job " + jobs.describe(slot) + how + " at " + source.describe(actingPc) + ".";
        }
    }

    @Override
    public void wasReset() {
        awaitingReset = false;
        examinedAt = NEVER;
        if (goal instanceof LineStepGoal || goal instanceof NextTurnGoal) {
            StopEvent.Reason reason = goal.job() == JobSlots.NONE ? StopEvent.Reason.STEP : StopEvent.Reason.JOB_ENDED;
            goal = pc -> new StopRequest(reason, "The machine was reset, which ends every job.", 0);
        }
    }

    private @Nullable StopRequest examine(int pc) {
        StopRequest breakpoint = breakpoints.reached(pc);

        StopRequest arrival = goal.reached(pc);
        boolean elsewhere = goal.job() != JobSlots.NONE && goal.job() != machine.runningSlot();
        return breakpoint == null || elsewhere ? arrival : breakpoint;
    }

    private void stopAfter(StopEvent.Reason reason, String message) {
        List<Integer> hit = reason == StopEvent.Reason.WATCHPOINT ? watchpoints.reportedIds() : List.of();
        if (actingSwitch == null) {
            stopAt(new StopRequest(reason, message, source.ownLevel(actingPc), hit), actingPc, actingSlot, null);
        } else {
            stopHere(reason, message);
        }
        port.stop();
    }

    private void stopAtFault(FaultReport fault) {
        stopAtReport(StopEvent.Reason.FAULT, "Fault: " + fault.cause().text() + ": " + fault.detail() + ".", fault);
    }

    private void stopAtReport(StopEvent.Reason reason, String message, FaultReport report) {
        int address = report.callStack().get(0).address();
        stopAt(new StopRequest(reason, message, source.ownLevel(address)), address, machine.runningSlot(), report);
    }

    private void stopAt(StopRequest request, int address, int slot, @Nullable FaultReport report) {
        shownLevel = Math.min(request.level(), Math.max(0, source.path(address).size() - 1));
        stop = new StopEvent(
                request.reason(),
                request.message(),
                address,
                source.line(address, shownLevel),
                slot,
                Optional.ofNullable(report),
                request.watchpointIds());
        goal = StepGoal.NONE;
        jobEndMessage = null;
        watchpoints.clearAccesses();
        updateTracing();
    }

    private void updateTracing() {
        port.trace(stepping() || watchpoints.any());
    }
}
