package jobcon.vm.core;

import jobcon.spec.cart.Program;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.Interrupt;
import jobcon.spec.machine.Timing;

/** The interrupt controller: enters and leaves handlers, and implements {@code wait}. */
final class Interrupts {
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
    private final Clock clock;
    private final Turn turn;
    private final CpuStack stack;
    private final Dispatcher dispatcher;
    private final Program program;

    Interrupts(Cpu cpu, Clock clock, Turn turn, CpuStack stack, Dispatcher dispatcher, Program program) {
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
        while (clock.pending != 0 && handler(mostUrgent()) == Program.NO_HANDLER) {
            clock.pending &= ~mostUrgent().bit();
        }
        return clock.pending != 0;
    }

    void enter() {
        Interrupt source = mostUrgent();
        int frame = stack.grow(Timing.INTERRUPT_FRAME_BYTES, "entering an interrupt");
        byte[] cells = cpu.cells;
        Cells.setByte(cells, frame + F, cpu.get(Register.F));
        Cells.setWord(cells, frame + D, cpu.get(Register.D));
        Cells.setWord(cells, frame + X, cpu.get(Register.X));
        Cells.setWord(cells, frame + Y, cpu.get(Register.Y));
        Cells.setWord(cells, frame + PC, cpu.pc);
        Cells.setWord(cells, frame + ACTIVITY, cpu.activity.ordinal() << ACTIVITY_SHIFT | cpu.waitBegan);
        clock.pending &= ~source.bit();
        cpu.masked = true;
        cpu.pc = handler(source);
        run();
    }

    void leave() {
        int frame = stack.shrink(Timing.INTERRUPT_FRAME_BYTES, "reti");
        byte[] cells = cpu.cells;
        cpu.jump(Cells.wordAt(cells, frame + PC));
        cpu.set(Register.F, Cells.byteAt(cells, frame + F));
        cpu.set(Register.D, Cells.wordAt(cells, frame + D));
        cpu.set(Register.X, Cells.wordAt(cells, frame + X));
        cpu.set(Register.Y, Cells.wordAt(cells, frame + Y));
        int doing = Cells.wordAt(cells, frame + ACTIVITY);
        Cpu.Activity activity = activities[doing >> ACTIVITY_SHIFT];
        if (activity == Cpu.Activity.BETWEEN_TURNS) {
            cpu.activity = dispatcher.passOpen() ? activity : Cpu.Activity.RUNNING;
        } else if (activity != Cpu.Activity.RUNNING) {
            cpu.activity = activity;
            cpu.waitBegan = doing & Clock.COUNT_MASK;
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
