package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.breakpoints.StopRequest;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.CommandRejectedException;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.RegisterSnapshot;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.ValueLocation;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.debug.reverse.ReverseExecutor;
import jobcon.vm.debug.stepping.ControllerManager;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.debug.stepping.StepGoal;
import jobcon.vm.debug.stepping.StepPlanner;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.DebugLog;
import jobcon.vm.history.LogLine;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.Playable;

/**
 * Runs a game under the user's control: breakpoints, stepping, reverse execution and edits. The game starts out
 * running, and frames begin only in {@link #play}: give the debugger to a {@link jobcon.vm.session.MachineThread}, and
 * post commands to that thread. Only each frame's input, {@link #edit} and {@link #swap} change the machine from
 * outside, and all three are recorded.
 */
public final class Debugger implements Playable {
    private static final int FRAMES_PER_VIEW = MachineTiming.FRAMES_PER_SECOND / 10;

    /** An unthrottled game that nothing stops for an hour of game time goes on in real time, which frees the CPU. */
    private static final int MAX_UNTHROTTLED_FRAMES = MachineTiming.FRAMES_PER_SECOND * 60 * 60;

    private static final int UNTHROTTLED_FRAMES_PER_VIEW = 300;

    private final DebugListener listener;
    private final LoggingListener logger;
    private final GameSession session;

    private final ControllerManager controllers;
    private final ReverseExecutor reverse;
    private int framesUntilView;
    private boolean held;
    private boolean headless;
    private int unthrottledFrames;
    private Predicate<GameSession> finished = game -> false;

    /** @param pads polled once per frame */
    public Debugger(GameSetup game, ConditionCompiler conditions, Supplier<FrameInput> pads, DebugListener listener) {
        this.listener = listener;
        logger = new LoggingListener(listener, this::liveMachine);
        session = new GameSession(game, pads, logger);
        controllers = new ControllerManager(session, conditions, logger::logPointLines);
        reverse = new ReverseExecutor(session, controllers, this::pause, this::publish);
    }

    /** Whether {@link #edit} can change the byte there: in RAM, or in an I/O register that keeps what is written. */
    public static boolean editable(int address) {
        return MachineEditor.editable(address);
    }

    /** Switches to a run that was replayed on another build, at the given moment. A running game keeps running.
     *
     * @param log the output of that replay, which the debugger takes over */
    public void adopt(GameSetup game, ConditionCompiler conditions, RecordedRun past, DebugLog log, Moment moment) {
        logger.startNextRunWith(log);
        changeBuild(conditions, () -> session.adopt(game, past, moment));
    }

    /** Hot-swaps in another build with the same addresses. A running game keeps running. */
    public void swap(Cartridge cartridge, ConditionCompiler conditions) {
        changeBuild(conditions, () -> session.swap(cartridge));
    }

    /** Replaces a build with one that differs only in debug information. The run is unaffected. */
    public void relabel(Cartridge old, Cartridge next, ConditionCompiler conditions) {
        changeBuild(conditions, () -> session.relabel(old, next));
    }

    /** While held, no frame runs, though the game is not stopped. */
    public void setHeld(boolean hold) {
        held = hold;
    }

    /** Makes frames run at full speed, without a picture or sound. */
    public void setHeadless() {
        headless = true;
        unthrottledFrames = MAX_UNTHROTTLED_FRAMES;
        session.setHeadless();
    }

    /** Makes a headless game run in real time until it is next resumed, so that a replay can catch up with it. */
    public void throttle() {
        unthrottledFrames = 0;
    }

    @Override
    public boolean isUnthrottled() {
        return headless
                && !held
                && controller().stop().isEmpty()
                && (unthrottledFrames > 0 || controller().goingBackwards());
    }

    /** Stops with {@link StopEvent.Reason#FINISHED} after each new frame at whose end the condition holds. */
    public void finishWhen(Predicate<GameSession> condition) {
        finished = condition;
    }

    /** For commands that neither run nor seek the game. */
    public GameSession session() {
        return session;
    }

    /** Runs a step command in a job, given by its first slot, or with {@code JobSlots.NONE} in the code outside jobs. */
    public void inJob(int job, Consumer<Debugger> step) {
        if (controller().stop().filter(stop -> stop.slot() != job).isPresent()) {
            reverse.forgetSteps();
        }
        controller().inJob(job, () -> step.accept(this));
    }

    public RecordedRun past() {
        return session.recordedRun();
    }

    /**
     * Seeks to the nearest recorded moment and stops. Steps from there follow the recording; resuming discards the
     * rest.
     */
    public void goTo(Moment moment) {
        reverse.goTo(moment);
    }

    /** Stops at the present moment with a finding's message, unless a fault or the watchdog has its own report here. */
    public void stopAtFinding(String message) {
        controller().stopAfterSeek(StopEvent.Reason.FINDING, message);
        controller().checkWatchdog();
        publish();
    }

    /** Steps back, pausing the game first if needed. Ignored while a step is in progress. */
    public void stepBack(ReverseStepKind back) {
        attempt(() -> reverse.step(back));
    }

    /** @param slot any slot of the job; with {@code JobSlots.NONE}, the running one */
    public void stepBackToTurn(int slot) {
        attempt(() -> reverse.toTurn(slot));
    }

    /**
     * Runs backwards to the last breakpoint or watchpoint, ignoring hit counts. Calls of {@link #play} drive the
     * search.
     */
    public void continueBackwards() {
        attempt(reverse::toLastStop);
    }

    /** Replaces all breakpoints. A breakpoint with an unchanged id and site keeps its hits. */
    public void setBreakpoints(List<BreakpointSpec> wanted) {
        controllers.setBreakpoints(wanted);
        publish();
    }

    public void setWatchpoints(List<Watchpoint> wanted) {
        controllers.setWatchpoints(wanted);
        publish();
    }

    /** Pauses the game, and cancels any step in progress. */
    public void pause() {
        if (controller().stop().isEmpty()) {
            controller().stopHere(StopEvent.Reason.PAUSE, "Paused.");
            publish();
        }
    }

    public void resume() {
        go(() -> {
            session.dropFuture();
            reverse.forgetSteps();
            controller().resume(StepGoal.NONE);
        });
    }

    /** Starts a step. All but {@link StepKind#NEXT_FRAME} need a stopped game. Ignored while a step is in progress. */
    public void step(StepKind step) {
        if (!controller().stepping()) {
            Optional<StopEvent> from = controller().stop();
            int level = controller().shownLevel();
            go(() -> {
                planner().start(step);
                from.ifPresent(stop -> reverse.rememberStep(step, stop, level));
            });
        }
    }

    /** @param slot any slot of the job; with {@code JobSlots.NONE}, the running one */
    public void stepToNextTurn(int slot) {
        reverse.forgetSteps();
        go(() -> planner().toNextTurn(slot));
    }

    public void runTo(CodePosition site) {
        reverse.forgetSteps();
        go(() -> planner().runTo(site));
    }

    /** Presses the reset button, and runs. */
    public void reset() {
        session.reset();
        reverse.forgetSteps();
        controller().resumeUntilReset();
        publish();
    }

    public void setDip(int switches) {
        session.setDip(switches);
    }

    /** Sets a byte, a word, a register or a flag. The value may be signed or unsigned. */
    public void edit(ValueLocation location, int value) {
        if (controller().goingBackwards()) {
            pause();
        }
        if (!attempt(() -> MachineEditor.apply(machine(), location, value))) {
            return;
        }
        if (location instanceof ValueLocation.ProgramCounter
                && controller().stop().isPresent()
                && machine().fault().isEmpty()) {
            controller()
                    .stopBefore(new StopRequest(
                            StopEvent.Reason.PAUSE,
                            "Paused.",
                            controller().source.ownLevel(value)));
        }
        session.memoryEdited();
        publish();
    }

    /** Sets a range of memory as one edit. */
    public void editBytes(int address, byte[] bytes) {
        if (controller().goingBackwards()) {
            pause();
        }
        if (bytes.length > 0 && attempt(() -> MachineEditor.write(machine().debugPort(), address, bytes))) {
            session.memoryEdited();
            publish();
        }
    }

    /** Logs a message that {@link DebugListener#problem} received on a thread that may not touch the log. */
    public void logProblem(String message) {
        logger.log().addTimeless(LogLine.Source.PROBLEM, message, machine().frame());
        publish();
    }

    public void clearLog() {
        logger.log().clear();
        publish();
    }

    /** Reads one byte without building a {@link #view}, for a listener that needs it with every picture. */
    public int peek(int address) {
        return machine().peek(address);
    }

    public DebugSnapshot view() {
        Machine machine = machine();
        byte[] memory = new byte[MemoryMap.SIZE];
        for (int address = 0; address < memory.length; address++) {
            memory[address] = (byte) machine.peek(address);
        }
        return new DebugSnapshot(
                machine.cartridge(),
                controller().stop(),
                controller().stepping(),
                machine.frame(),
                machine.cycle(),
                session.now(),
                session.start(),
                session.end(),
                RegisterSnapshot.of(machine),
                ImmutableBytes.of(memory),
                machine.runningSlot(),
                controller().port.callStack(),
                controller().port.callStack(JobSlots.NONE),
                controller().jobs.views(),
                controller().statuses(),
                logger.log().lines(now()),
                logger.log().linesFrom(now()));
    }

    @Override
    public void play(int frames) {
        if (held || reverse.continueSearch()) {
            return;
        }
        for (int frame = 0; frame < frames && controller().stop().isEmpty(); frame++) {
            controller().checkWatchdog();
            if (controller().stop().isEmpty()) {
                session.advanceFrame();
                logger.muted = false;
                if (controllers.followMachine()) {
                    controller().jobs.afterSeek(session.seeker());
                    controller().stopAfterSeek(StopEvent.Reason.STEP, "Another build was swapped in here.");
                } else if (machine().betweenFrames()) {
                    frameEnded();
                }
            }
            if (controller().stop().isPresent() || --framesUntilView <= 0) {
                publish();
            }
        }
    }

    @Override
    public void failed(RuntimeException bug) {
        session.failed(bug);
        session.setPaused(false);
        listener.failed(bug);
        pause();
    }

    @Override
    public void close() {
        session.close();
    }

    /** The current machine. A hot swap, or a seek across one, replaces the object. */
    public Machine machine() {
        return controller().machine;
    }

    private void frameEnded() {
        unthrottledFrames = Math.max(0, unthrottledFrames - 1);
        controller().frameEnded();
        if (controller().stop().isEmpty() && finished.test(session) && !now().isBefore(session.end())) {
            controller().stopHere(StopEvent.Reason.FINISHED, "The run has finished.");
        }
    }

    private ExecutionController controller() {
        return controllers.current();
    }

    private StepPlanner planner() {
        return new StepPlanner(controller());
    }

    private Machine liveMachine() {
        return session.machine();
    }

    private Moment now() {
        return session.now();
    }

    private void changeBuild(ConditionCompiler conditions, Runnable change) {
        boolean running = controller().stop().isEmpty() && !controller().stepping();
        change.run();
        controllers.setConditionCompiler(conditions);
        reverse.forgetSteps();
        controllers.afterSeek();
        controller().stopAfterSeek(StopEvent.Reason.PAUSE, "Paused.");
        if (running && machine().fault().isEmpty()) {
            session.dropFuture();
            controller().resume(StepGoal.NONE);
        }
        publish();
    }

    /** Runs a command that resumes the game or starts a step. */
    private void go(Refusable start) {
        boolean started = attempt(() -> {
            if (machine().fault().isPresent()) {
                throw new CommandRejectedException(
                        "The machine has stopped at a fault. Step back, reset it, or run the game again.");
            }
            start.run();
        });
        if (!started) {
            return;
        }
        unthrottledFrames = MAX_UNTHROTTLED_FRAMES;
        logger.muted = controller().stepping();
        if (controller().stepping()) {
            // A short step shows only its end, so that nothing flickers.
            framesUntilView = FRAMES_PER_VIEW;
            play(machine().betweenFrames() ? 0 : 1);
        } else {
            publish();
        }
    }

    /** Runs a command. If the command is rejected, tells the listener and returns false. */
    private boolean attempt(Refusable command) {
        try {
            command.run();
            return true;
        } catch (CommandRejectedException refusal) {
            listener.refused(String.valueOf(refusal.getMessage()));
            return false;
        }
    }

    private void publish() {
        framesUntilView = isUnthrottled() ? UNTHROTTLED_FRAMES_PER_VIEW : FRAMES_PER_VIEW;
        listener.view(view());
    }

    @FunctionalInterface
    private interface Refusable {
        void run() throws CommandRejectedException;
    }
}
