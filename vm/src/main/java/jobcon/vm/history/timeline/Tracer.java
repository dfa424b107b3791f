package jobcon.vm.history.timeline;

import java.util.function.IntUnaryOperator;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Timing;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replay;
import jobcon.vm.history.timeline.Roles.Role;

/** Replays frames one instruction at a time, and reports to a {@link Ledger} what each cycle was spent on. */
final class Tracer implements Probe {
    private static final int BUDGET = Timing.CYCLES_PER_FRAME;

    /** The longest instruction extends this many frames past its start, so the replay begins that much earlier. */
    private static final int LEAD_IN_FRAMES = 3;

    private final Replay replay;
    private Machine machine;
    private Roles roles;
    private Ledger ledger = Ledger.NONE;
    private int openHandlers;

    // The latest instruction, start of a turn or entry to an interrupt.
    private Part part = Part.IDLE;
    private Role role = Role.WORK;
    private int slot = Slots.NONE;
    private int kind;
    private int address = Slice.NO_ADDRESS;

    /** Every cycle before this one has been reported. It may lie beyond the frame. */
    private int accounted;

    private Tracer(Replay replay, int openHandlers) {
        this.replay = replay;
        this.openHandlers = openHandlers;
        machine = replay.machine();
        roles = new Roles(machine.debugPort());
        accounted = machine.cycle();
    }

    /**
     * @param frames the last may be unfinished
     * @param openHandlers the number of active interrupt handlers at the start of a frame, which the machine does not
     *     track
     */
    static void trace(RecordedRun past, Frames frames, IntUnaryOperator openHandlers, Ledger ledger) {
        if (frames.count() == 0) {
            return;
        }
        int leadIn = Math.max(past.start().framesBegun(), frames.first() - LEAD_IN_FRAMES);
        Replay replay = new Replay(past);
        replay.goTo(Moment.before(leadIn));
        Tracer tracer = new Tracer(replay, openHandlers.applyAsInt(leadIn));
        replay.observe(tracer::attachTo);
        for (int frame = leadIn; frame < frames.end(); frame++) {
            tracer.ledger = frame < frames.first() ? Ledger.NONE : ledger;
            tracer.run(frame);
        }
    }

    private void attachTo(Machine fresh) {
        machine = fresh;
        roles = new Roles(fresh.debugPort());
        fresh.debugPort().attach(this);
        fresh.debugPort().trace(true);
        if (fresh.runningSlot() != Slots.NONE) {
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
            ledger.frameEnded(handlers);
        }
    }

    @Override
    public void before(int pc) {
        idleUpTo(machine.cycle());
        address = pc;
        role = roles.at(pc);
        slot = machine.runningSlot();
        if (slot != Slots.NONE) {
            part = Part.JOB;
        } else if (role == Role.WAIT_LOOP) {
            part = Part.IDLE;
        } else {
            part = openHandlers > 0 ? Part.INTERRUPT : Part.MAIN;
        }
        ledger.ran(pc);
    }

    @Override
    public void turnBegins(int job) {
        kind = machine.slot(job).kind();
        open(Part.JOB, job);
    }

    @Override
    public void interruptBegins() {
        openHandlers++;
        open(Part.INTERRUPT, Slots.NONE);
    }

    @Override
    public void after() {
        spendUpTo(machine.cycle());
        if (role == Role.CALL) {
            ledger.called(machine.pc());
        } else if (role == Role.RETI) {
            // A monitor starts its threads with a reti that no interrupt came before.
            openHandlers = Math.max(0, openHandlers - 1);
        }
    }

    @Override
    public void wasReset() {
        openHandlers = 0;
    }

    private void open(Part opened, int job) {
        idleUpTo(machine.cycle());
        part = opened;
        slot = job;
        role = Role.WORK;
        address = Slice.NO_ADDRESS;
        ledger.opened(part, kind);
    }

    private void spendUpTo(int cycle) {
        if (cycle > accounted) {
            ledger.spent(part, slot, kind, address, accounted, Math.min(cycle, BUDGET));
            accounted = cycle;
        }
    }

    private void idleUpTo(int cycle) {
        if (cycle > accounted) {
            ledger.spent(Part.IDLE, Slots.NONE, 0, Slice.NO_ADDRESS, accounted, cycle);
            accounted = cycle;
        }
    }
}
