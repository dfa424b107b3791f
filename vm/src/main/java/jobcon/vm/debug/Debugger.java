package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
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
import jobcon.vm.debug.model.LogLine;
import jobcon.vm.debug.model.RegisterSnapshot;
import jobcon.vm.debug.model.ReverseStepKind;
import jobcon.vm.debug.model.StepKind;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.ValueLocation;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.debug.reverse.ReverseExecutor;
import jobcon.vm.debug.reverse.StepUndoStack;
import jobcon.vm.debug.stepping.ControllerManager;
import jobcon.vm.debug.stepping.ExecutionController;
import jobcon.vm.debug.stepping.StepPlanner;
import jobcon.vm.engine.Moment;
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

    private final DebugListener listener;
    private final LoggingListener relay;
    private final GameSession cabinet;
    private final StepUndoStack footsteps = new StepUndoStack();
    private final ControllerManager sessions;
    private final ReverseExecutor backtracker;
    private int framesUntilView;

    /** @param pads polled once per frame */
    public Debugger(GameSetup game, ConditionCompiler conditions, Supplier<FrameInput> pads, DebugListener listener) {
        this.listener = listener;
        relay = new LoggingListener(listener, this::now);
        cabinet = new GameSession(game, pads, relay);
        sessions = new ControllerManager(cabinet, conditions);
        backtracker = new ReverseExecutor(cabinet, sessions, footsteps, this::pause, this::publish);
    }

    /** Whether {@link #edit} can change the byte there: in RAM, or in an I/O register that keeps what is written. */
    public static boolean editable(int address) {
        return MachineEditor.editable(address);
    }

    /** Switches to a run that was replayed on another build, at the given moment. A running game keeps running. */
    public void adopt(GameSetup game, ConditionCompiler conditions, RecordedRun past, Moment moment) {
        boolean running = session().stop().isEmpty() && !session().stepping();
        cabinet.adopt(game, past, moment);
        sessions.setConditionCompiler(conditions);
        afterBuildChange(running);
    }

    /** Hot-swaps in another build with the same addresses. A running game keeps running. */
    public void swap(Cartridge cartridge, ConditionCompiler conditions) {
        boolean running = session().stop().isEmpty() && !session().stepping();
        cabinet.swap(cartridge);
        sessions.setConditionCompiler(conditions);
        afterBuildChange(running);
    }

    /** The run so far. */
    public RecordedRun past() {
        return cabinet.recordedRun();
    }

    /**
     * Seeks to the nearest recorded moment and stops. Steps from there follow the recording; resuming discards the
     * rest.
     */
    public void goTo(Moment moment) {
        backtracker.goTo(moment);
    }

    /** Steps back, pausing the game first if needed. Ignored while a step is in progress. */
    public void stepBack(ReverseStepKind back) {
        attempt(() -> backtracker.step(back));
    }

    /** @param slot any slot of the job; with {@code Slots.NONE}, the running one */
    public void stepBackToTurn(int slot) {
        attempt(() -> backtracker.toTurn(slot));
    }

    /**
     * Runs backwards to the last breakpoint or watchpoint, ignoring hit counts. Calls of {@link #play} drive the
     * search.
     */
    public void continueBackwards() {
        attempt(backtracker::toLastStop);
    }

    /** Replaces all breakpoints. A breakpoint with an unchanged id and site keeps its hits. */
    public void setBreakpoints(List<BreakpointSpec> wanted) {
        sessions.setBreakpoints(wanted);
        publish();
    }

    public void setWatchpoints(List<Watchpoint> wanted) {
        sessions.setWatchpoints(wanted);
    }

    /** Pauses the game, and cancels any step in progress. */
    public void pause() {
        if (session().stop().isEmpty()) {
            session().stopHere(StopEvent.Reason.PAUSE, "Paused.");
            publish();
        }
    }

    public void resume() {
        go(steps -> {
            cabinet.dropFuture();
            footsteps.clear();
            session().resume(null);
        });
    }

    /** Starts a step. All but {@link StepKind#NEXT_FRAME} need a stopped game. Ignored while a step is in progress. */
    public void step(StepKind step) {
        if (!session().stepping()) {
            Optional<StopEvent> from = session().stop();
            int level = session().shownLevel();
            go(steps -> {
                steps.start(step);
                from.ifPresent(stop -> footsteps.add(step, now(), stop, level));
            });
        }
    }

    /** @param slot any slot of the job; with {@code Slots.NONE}, the running one */
    public void stepToNextTurn(int slot) {
        footsteps.clear();
        go(steps -> steps.toNextTurn(slot));
    }

    public void runTo(CodePosition site) {
        footsteps.clear();
        go(steps -> steps.runTo(site));
    }

    /** Presses the reset button, and runs. */
    public void reset() {
        cabinet.reset();
        footsteps.clear();
        session().resumeUntilReset();
        publish();
    }

    public void setDip(int switches) {
        cabinet.setDip(switches);
    }

    /** Sets a byte, a word, a register or a flag. The value may be signed or unsigned. */
    public void edit(ValueLocation location, int value) {
        if (session().goingBackwards()) {
            pause();
        }
        if (!attempt(() -> MachineEditor.apply(machine(), location, value))) {
            return;
        }
        if (location instanceof ValueLocation.ProgramCounter
                && session().stop().isPresent()
                && machine().fault().isEmpty()) {
            session()
                    .stopBefore(new StopRequest(
                            StopEvent.Reason.PAUSE, "Paused.", session().source.ownLevel(value)));
        }
        cabinet.memoryEdited();
        publish();
    }

    /** Logs a message that {@link DebugListener#problem} received on a thread that may not touch the log. */
    public void logProblem(String message) {
        relay.log().addTimeless(LogLine.Source.PROBLEM, message, machine().frame());
        publish();
    }

    public void clearLog() {
        relay.log().clear();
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
                session().stop(),
                session().stepping(),
                machine.frame(),
                machine.cycle(),
                cabinet.now(),
                cabinet.start(),
                cabinet.end(),
                RegisterSnapshot.of(machine),
                ImmutableBytes.of(memory),
                machine.runningSlot(),
                session().port.callStack(),
                session().roster.views(),
                session().breakpoints.statuses(),
                relay.log().lines(now()));
    }

    @Override
    public void play(int frames) {
        if (backtracker.continueSearch()) {
            return;
        }
        for (int frame = 0; frame < frames && session().stop().isEmpty(); frame++) {
            session().checkWatchdog();
            if (session().stop().isEmpty()) {
                cabinet.advanceFrame();
                relay.muted = false;
                if (sessions.followMachine()) {
                    session().roster.afterSeek(cabinet.seeker());
                    session().stopAfterSeek(StopEvent.Reason.STEP, "Another build was swapped in here.");
                } else if (machine().betweenFrames()) {
                    session().frameEnded();
                }
            }
            if (session().stop().isPresent() || --framesUntilView <= 0) {
                publish();
            }
        }
    }

    @Override
    public void failed(RuntimeException bug) {
        cabinet.failed(bug);
        cabinet.setPaused(false);
        listener.failed(bug);
        pause();
    }

    @Override
    public void close() {
        cabinet.close();
    }

    /** The current machine. A hot swap, or a seek across one, replaces the object. */
    public Machine machine() {
        return session().machine;
    }

    private ExecutionController session() {
        return sessions.current();
    }

    private Moment now() {
        return cabinet.now();
    }

    private void afterBuildChange(boolean running) {
        footsteps.clear();
        sessions.afterSeek();
        session().stopAfterSeek(StopEvent.Reason.PAUSE, "Paused.");
        if (running && machine().fault().isEmpty()) {
            cabinet.dropFuture();
            session().resume(null);
        }
        publish();
    }

    private void go(Start start) {
        boolean started = attempt(() -> {
            if (machine().fault().isPresent()) {
                throw new CommandRejectedException(
                        "The machine has stopped at a fault. Step back, reset it, or run the game again.");
            }
            start.run(new StepPlanner(session()));
        });
        if (!started) {
            return;
        }
        relay.muted = session().stepping();
        if (session().stepping()) {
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
        framesUntilView = FRAMES_PER_VIEW;
        listener.view(view());
    }

    @FunctionalInterface
    private interface Refusable {
        void run() throws CommandRejectedException;
    }

    @FunctionalInterface
    private interface Start {
        void run(StepPlanner steps) throws CommandRejectedException;
    }
}
