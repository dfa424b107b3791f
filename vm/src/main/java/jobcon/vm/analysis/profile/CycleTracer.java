package jobcon.vm.analysis.profile;

import java.util.function.IntUnaryOperator;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.analysis.profile.InstructionClassifier.Role;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/** Replays frames, and reports to a {@link CycleListener} what each cycle was spent on. */
final class CycleTracer implements ExecutionProbe {
    private static final int BUDGET = MachineTiming.CYCLES_PER_FRAME;

    /** The longest instruction extends this many frames past its start, so the replay begins that much earlier. */
    private static final int LEAD_IN_FRAMES = 3;

    private final Replayer replay;
    private Machine machine;
    private InstructionClassifier roles;
    private CycleListener listener = CycleListener.NONE;
    private int openHandlers;

    // The latest instruction, start of a turn or entry to an interrupt.
    private CycleCategory part = CycleCategory.IDLE;
    private Role role = Role.WORK;
    private int slot = JobSlots.NONE;
    private int kind;
    private int address = FrameSlice.NO_ADDRESS;

    /** Every cycle before this one has been reported. It may lie beyond the frame. */
    private int accounted;

    private CycleTracer(Replayer replay, int openHandlers) {
        this.replay = replay;
        this.openHandlers = openHandlers;
        machine = replay.machine();
        roles = new InstructionClassifier(machine.debugPort());
        accounted = machine.cycle();
    }

    /**
     * @param replay of {@code past}, in any state
     * @param frames the last may be unfinished
     * @param openHandlers the number of active interrupt handlers at the start of a frame, which the machine does not
     *     track
     */
    static void trace(
            RecordedRun past,
            Replayer replay,
            FrameRange frames,
            IntUnaryOperator openHandlers,
            CycleListener listener) {
        int leadIn = leadIn(past, frames.first());
        replay.observe(machine -> machine.debugPort().detach());
        replay.jumpTo(past.keyframeFor(Moment.before(leadIn)));
        replay.goTo(Moment.before(leadIn));
        CycleTracer tracer = new CycleTracer(replay, openHandlers.applyAsInt(leadIn));
        replay.observe(tracer::attachTo);
        for (int frame = leadIn; frame < frames.end(); frame++) {
            tracer.listener = frame < frames.first() ? CycleListener.NONE : listener;
            tracer.run(frame);
        }
    }

    /** The frame at which tracing must begin, to account for every cycle of another. */
    static int leadIn(RecordedRun past, int frame) {
        return Math.max(past.start().framesBegun(), frame - LEAD_IN_FRAMES);
    }

    private void attachTo(Machine fresh) {
        machine = fresh;
        roles = new InstructionClassifier(fresh.debugPort());
        fresh.debugPort().attach(this);
        fresh.debugPort().traceInBatches(InstructionTrace.Detail.FLOW);
        if (fresh.runningSlot() != JobSlots.NONE) {
            kind = fresh.slot(fresh.runningSlot()).kind();
        }
    }

    private void run(int frame) {
        int handlers = openHandlers;
        int overhang = accounted;
        accounted = 0;
        spendUpTo(overhang);
        replay.runTo(Moment.before(frame + 1));
        if (machine.frame() == frame) {
            idleUpTo(Math.min(machine.cycle(), BUDGET));
        } else {
            idleUpTo(BUDGET);
            accounted -= BUDGET;
            listener.frameEnded(handlers);
        }
    }

    @Override
    public void before(int pc) {
        idleUpTo(machine.cycle());
        slot = machine.runningSlot();
        begin(pc);
        listener.ran(pc, 1, 0);
    }

    @Override
    public void ran(InstructionTrace batch) {
        idleUpTo(batch.cycle(0));
        slot = machine.runningSlot();
        for (int i = 0; i < batch.size(); i++) {
            i = countWork(batch, i);
            begin(batch.pc(i));
            int end = batch.cycle(i + 1);
            listener.ran(
                    address, role == Role.WAIT_LOOP ? (end - batch.cycle(i)) / roles.waitLoopCycles(address) : 1, 0);
            spendUpTo(end);
            if (role == Role.CALL) {
                listener.called(batch.pc(i + 1));
            }
        }
    }

    /**
     * Reports instructions as one span, up to a wait loop or to the last of the batch, which may end beyond the frame.
     * Returns the index at which it stopped.
     */
    private int countWork(InstructionTrace batch, int first) {
        int i = first;
        for (int last = batch.size() - 1; i < last; i++) {
            int pc = batch.pc(i);
            Role current = roles.at(pc);
            if (current == Role.WAIT_LOOP) {
                break;
            }
            listener.ran(pc, 1, batch.cycle(i + 1) - batch.cycle(i));
            if (current == Role.CALL) {
                listener.called(batch.pc(i + 1));
            }
        }
        if (i > first) {
            begin(batch.pc(first));
            listener.spent(part, slot, kind, address, accounted, batch.cycle(i));
            accounted = batch.cycle(i);
        }
        return i;
    }

    @Override
    public void turnBegins(int job) {
        kind = machine.slot(job).kind();
        open(CycleCategory.JOB, job);
    }

    @Override
    public void interruptBegins() {
        openHandlers++;
        open(CycleCategory.INTERRUPT, JobSlots.NONE);
    }

    @Override
    public void after() {
        spendUpTo(machine.cycle());
        if (role == Role.CALL) {
            listener.called(machine.pc());
        } else if (role == Role.RETI) {
            // A monitor starts its threads with a reti that no interrupt came before.
            openHandlers = Math.max(0, openHandlers - 1);
        }
    }

    @Override
    public void wasReset() {
        openHandlers = 0;
    }

    private void begin(int pc) {
        address = pc;
        role = roles.at(pc);
        if (slot != JobSlots.NONE) {
            part = CycleCategory.JOB;
        } else if (role == Role.WAIT_LOOP) {
            part = CycleCategory.IDLE;
        } else {
            part = openHandlers > 0 ? CycleCategory.INTERRUPT : CycleCategory.MAIN;
        }
    }

    private void open(CycleCategory opened, int job) {
        idleUpTo(machine.cycle());
        part = opened;
        slot = job;
        role = Role.WORK;
        address = FrameSlice.NO_ADDRESS;
        listener.opened(part, kind);
    }

    private void spendUpTo(int cycle) {
        if (cycle > accounted) {
            int end = Math.min(cycle, BUDGET);
            listener.spent(part, slot, kind, address, accounted, end);
            if (address != FrameSlice.NO_ADDRESS && part != CycleCategory.IDLE) {
                listener.ran(address, 0, end - accounted);
            }
            accounted = cycle;
        }
    }

    private void idleUpTo(int cycle) {
        if (cycle > accounted) {
            listener.spent(CycleCategory.IDLE, JobSlots.NONE, 0, FrameSlice.NO_ADDRESS, accounted, cycle);
            accounted = cycle;
        }
    }
}
