package jobcon.soundness;

import java.util.Set;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;

/** Writes the code that runs outside turns: main, the procs that only it calls, and the interrupt handlers. */
final class MainAndHandlers {
    /** Too little for {@link Construct#FILL_THE_STACK}, which is about a job's stack. */
    private static final int ROOM = MemoryMap.JOB_STACK_SIZE - 1;

    private static final String PASS = "dispatch\ninc [signal]\nxor [parity], 1";

    private static final Set<Mistake> IN_HANDLERS =
            Set.of(Mistake.RETI_IN_CALLED_PROC, Mistake.RETI_AFTER_PUSH, Mistake.HANDLER_RECURSION);

    private final ProgramPlan plan;
    private final Dice dice;

    MainAndHandlers(ProgramPlan plan) {
        this.plan = plan;
        dice = plan.dice;
    }

    void write() {
        Draft main = draft();
        for (int kind = 0; kind < plan.kinds.size(); kind++) {
            main.emit("spawn job" + kind, "spawn job" + kind);
        }
        boolean handlerDispatches = false;
        if (dice.plans(Mistake.SYSTEM_STACK_OVERFLOW) || dice.oneIn(50)) {
            fillTheSystemStack(main);
        } else if (dice.planned().filter(IN_HANDLERS::contains).isPresent() || dice.oneIn(3)) {
            handlerDispatches = handlers(main);
        }
        main.emit("@frame:", "ei");
        String frame = handlerDispatches ? "wait" : dice.pick("wait\n" + PASS, "wait\n" + PASS, PASS);
        if (dice.oneIn(3)) {
            plan.add(".proc run_frame", frame, "ret", ".end");
            frame = "call run_frame";
        }
        main.emit(frame);
        new Statements(main).some(dice.below(3));
        if (dice.makes(Mistake.RETI_IN_MAIN)) {
            main.emit(dice.pick("reti", "jmp leave_interrupt", "call leave_interrupt\njmp @frame"));
        } else if (dice.plans(Mistake.MAIN_RECURSION) || dice.oneIn(8)) {
            scenes(frame);
            main.emit("call title_scene", "jmp @frame");
        } else {
            main.emit("jmp @frame");
        }
        main.close(".main");
    }

    /** Two procs that lead to each other, as the screens of a game do: by jumps, or by mistake with calls. */
    private void scenes(String frame) {
        String back = "jmp title_scene";
        if (dice.makes(Mistake.MAIN_RECURSION)) {
            back = dice.pick("call title_scene\nret", "call game_scene\nret", "call scenes, 0\nret");
            plan.add("scenes: .table title_scene");
        }
        String leave = dice.oneIn(2) ? "test [always_zero]\nbeq @stay\nret\n@stay:" : "nop";
        plan.add(".proc title_scene", "ei", frame, leave, "jmp game_scene", ".end");
        plan.add(".proc game_scene", "wait", back, ".end");
    }

    /** Main waits with so much pushed that the handler takes the last byte of the stack. */
    private void fillTheSystemStack(Draft main) {
        int handlerBytes = dice.pick(0, 2);
        plan.add(
                ".interrupt vblank",
                handlerBytes == 0 ? "nop" : dice.pick("call idle", "push x\npop x"),
                "reti",
                ".end");
        int bytes = MemoryMap.SYSTEM_STACK_SIZE - MachineTiming.INTERRUPT_FRAME_BYTES - handlerBytes;
        bytes += dice.makes(Mistake.SYSTEM_STACK_OVERFLOW) ? 1 : 0;
        main.emit(".repeat " + bytes / 2, "push x", ".end", bytes % 2 == 1 ? "push a\nwait\npop a" : "wait");
        main.emit(".repeat " + bytes / 2, "pop x", ".end");
    }

    /** Writes one handler or both, and says whether one of them runs the jobs. */
    private boolean handlers(Draft main) {
        // A scrambled proc can unmask interrupts, and the timer would then make its handler nest.
        boolean timer = !plan.scrambled && dice.oneIn(2);
        if (timer) {
            main.emit("mov [TIMER], " + dice.pick(8, 20, 100));
            main.emit(dice.pick("wait timer", "nop"));
            handler("timer", false);
        }
        boolean dispatches = !plan.scrambled && dice.oneIn(4);
        if (dispatches || !timer || dice.oneIn(2)) {
            handler("vblank", dispatches);
        }
        return dispatches;
    }

    private void handler(String source, boolean dispatches) {
        Draft draft = draft();
        if (plan.scrambled || dice.planned().isPresent()) {
            // The proofs assume that a handler does not depend on the registers that it finds.
            draft.emit("mov d, 0", "mov x, 0", "mov y, 0", "cmp a, b");
        }
        if (dispatches) {
            draft.emit(PASS);
        }
        new Statements(draft).some(dice.below(3));
        if (dice.makes(Mistake.HANDLER_RECURSION)) {
            String proc = plan.newName("descend");
            plan.add(".proc " + proc, "test [always_zero]", "bne @done", "call " + proc, "@done: ret", ".end");
            draft.emit("call " + proc);
        }
        if (dice.makes(Mistake.RETI_IN_CALLED_PROC)) {
            String proc = plan.newName("early_exit");
            String leave = dice.pick("reti", "jmp leave_interrupt");
            plan.add(".proc " + proc + dice.pick("", ", system"), "test [always_zero]", "bne @done", leave);
            plan.add("@done: ret", ".end");
            draft.emit("call " + dice.pick(proc, "leave_interrupt"), "reti");
        } else if (dice.makes(Mistake.RETI_AFTER_PUSH)) {
            String proc = plan.newName("unbalanced");
            plan.add(".proc " + proc, dice.pick("push x", "push a"), dice.pick("reti", "jmp leave_interrupt"), ".end");
            draft.emit(dice.pick("jmp " + proc, "jmp " + proc, "push x\nreti", "push x\njmp leave_interrupt"));
        } else {
            draft.emit(dice.pick("reti", "reti", "jmp leave_interrupt"));
        }
        draft.close(".interrupt " + source);
    }

    private Draft draft() {
        return new Draft(plan, Draft.Role.OUTSIDE_TURNS, Owner.ANYONE, ROOM, Known.NOTHING);
    }
}
