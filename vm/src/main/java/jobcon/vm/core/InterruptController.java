package jobcon.vm.core;

import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.Interrupt;
import jobcon.spec.machine.MachineTiming;

/** The interrupt controller: enters and leaves handlers, and implements {@code wait}. */
final class InterruptController {
    // Offsets in the frame that an interrupt pushes.
    private static final int F = 0;
    private static final int D = 1;
    private static final int X = 3;
    private static final int Y = 5;
    private static final int PC = 7;
    private static final int ACTIVITY = 9;
    private static final int ACTIVITY_SHIFT = 14;

    private final Cpu.Activity[] activities = Cpu.Activity.values();
    private final Cpu cpu;
    private final MachineClock clock;
    private final JobTurn turn;
    private final CpuStack stack;
    private final JobDispatcher dispatcher;
    private final CartridgeProgram program;

    InterruptController(
            Cpu cpu,
            MachineClock clock,
            JobTurn turn,
            CpuStack stack,
            JobDispatcher dispatcher,
            CartridgeProgram program) {
        this.cpu = cpu;
        this.clock = clock;
        this.turn = turn;
        this.stack = stack;
        this.dispatcher = dispatcher;
        this.program = program;
    }

    /** Whether a handler is to be entered now. Sources that would be served but have no handler are dropped. */
    boolean due() {
        if (clock.pending == 0 || cpu.masked || turn.open()) {
            return false;
        }
        while (clock.pending != 0 && handler(mostUrgent()) == CartridgeProgram.NO_HANDLER) {
            clock.pending &= ~mostUrgent().bit();
        }
        return clock.pending != 0;
    }

    void enter() {
        Interrupt source = mostUrgent();
        int frame = stack.grow(MachineTiming.INTERRUPT_FRAME_BYTES, "entering an interrupt");
        byte[] cells = cpu.cells;
        CellLayout.setByte(cells, frame + F, cpu.get(Register.F));
        CellLayout.setWord(cells, frame + D, cpu.get(Register.D));
        CellLayout.setWord(cells, frame + X, cpu.get(Register.X));
        CellLayout.setWord(cells, frame + Y, cpu.get(Register.Y));
        CellLayout.setWord(cells, frame + PC, cpu.pc);
        CellLayout.setWord(cells, frame + ACTIVITY, cpu.activity.ordinal() << ACTIVITY_SHIFT | cpu.waitBegan);
        clock.pending &= ~source.bit();
        cpu.masked = true;
        cpu.pc = handler(source);
        run();
    }

    void leave() {
        int frame = stack.shrink(MachineTiming.INTERRUPT_FRAME_BYTES, "reti");
        byte[] cells = cpu.cells;
        cpu.jump(CellLayout.wordAt(cells, frame + PC));
        cpu.set(Register.F, CellLayout.byteAt(cells, frame + F));
        cpu.set(Register.D, CellLayout.wordAt(cells, frame + D));
        cpu.set(Register.X, CellLayout.wordAt(cells, frame + X));
        cpu.set(Register.Y, CellLayout.wordAt(cells, frame + Y));
        int doing = CellLayout.wordAt(cells, frame + ACTIVITY);
        Cpu.Activity activity = activities[doing >> ACTIVITY_SHIFT];
        if (activity == Cpu.Activity.BETWEEN_TURNS) {
            cpu.activity = dispatcher.passOpen() ? activity : Cpu.Activity.RUNNING;
        } else if (activity != Cpu.Activity.RUNNING) {
            cpu.activity = activity;
            cpu.waitBegan = doing & MachineClock.COUNT_MASK;
        }
    }

    void beginWait(Cpu.Activity wait) {
        cpu.activity = wait;
        cpu.waitBegan = clock.count(wait);
    }

    void endWaitIfOver() {
        if (clock.count(cpu.activity) != cpu.waitBegan) {
            run();
        }
    }

    private void run() {
        cpu.activity = Cpu.Activity.RUNNING;
        cpu.waitBegan = 0;
    }

    private Interrupt mostUrgent() {
        return (clock.pending & Interrupt.VBLANK.bit()) != 0 ? Interrupt.VBLANK : Interrupt.TIMER;
    }

    private int handler(Interrupt source) {
        return source == Interrupt.VBLANK ? program.vblankHandler() : program.timerHandler();
    }
}
