package jobcon.soundness;

import java.util.ArrayList;
import java.util.List;

/** Writes calls of the generated procs: direct, and through every kind of table. */
final class CallStatements {
    private static final Callee IDLE = new Callee("idle", Owner.ANYONE, 0, 0, 2, false, new Known(0, Known.ALL), "");

    private final Draft draft;
    private final Dice dice;
    private final List<Callee> procs;

    CallStatements(Draft draft) {
        this.draft = draft;
        dice = draft.dice;
        procs = draft.plan.procs;
    }

    void call() {
        if (procs.isEmpty()) {
            return;
        }
        Callee proc = dice.pick(procs);
        if (!mayCall(proc)) {
            return;
        }
        for (int i = 0; i < proc.arguments(); i++) {
            draft.push(draft.source(1), 1, true);
        }
        draft.provide(proc.needs());
        draft.emit("call " + proc.name());
        draft.known = called(proc);
        for (int i = 0; i < proc.arguments(); i++) {
            draft.pop("[bytes]", 1);
        }
        if (!proc.ifCarryClear().isEmpty()) {
            useIfCarryClear(proc.ifCarryClear());
        }
    }

    /** Ends a proc. */
    void returnOrTailCall() {
        Callee next = dice.oneIn(2) ? withoutArguments() : IDLE;
        if (next == IDLE) {
            draft.emit("ret");
        } else {
            draft.provide(next.needs());
            draft.emit("jmp " + next.name());
            draft.known = called(next);
        }
    }

    void callThroughTable() {
        if (!draft.fits(2)) {
            return;
        }
        Callee one = withoutArguments();
        Callee other = withoutArguments();
        List<String> entries = new ArrayList<>(List.of(one.name(), other.name()));
        if (dice.makes(Mistake.BAD_TABLE_ENTRY)) {
            entries.set(dice.oneIn(4) ? 0 : 1, dice.pick("take_whole_stack", "use_after_yield"));
        }
        String table = draft.plan.newName("table");
        draft.provide(one.needs() | other.needs());
        switch (dice.below(5)) {
            case 0 -> {
                draft.plan.add(table + ": .table " + String.join(", ", entries));
                draft.emit("call " + table + ", [parity]");
            }
            case 1 -> {
                String vector = draft.role == Draft.Role.JOB && draft.owner.sprites > 0
                        ? "[me.mood]"
                        : "[" + draft.plan.newVariable("vector", "word") + "]";
                draft.emit(
                        "mov " + vector + ", " + dice.pick(entries),
                        "call " + vector,
                        ".targets " + String.join(", ", entries));
            }
            default -> {
                RecordLayout layout = draft.plan.layout;
                draft.plan.add(layout.table(table, ".word", entries));
                draft.set(layout.transfer(dice, "call", table, 2), Known.B);
            }
        }
        draft.known = called(one).join(called(other));
    }

    /** A proc that can be called from here with nothing pushed for it. */
    private Callee withoutArguments() {
        Callee proc = procs.isEmpty() ? IDLE : dice.pick(procs);
        return proc.arguments() == 0 && mayCall(proc) ? proc : IDLE;
    }

    private boolean mayCall(Callee proc) {
        return draft.fits(proc.arguments() + proc.stack())
                && (draft.owner.covers(proc.owner()) && (draft.maySwitch || !proc.switches())
                        || dice.makes(Mistake.CALL_FOR_OTHER_JOBS));
    }

    /** Notes what a call costs, and gives what is known after it. */
    private Known called(Callee proc) {
        draft.reach(proc.stack());
        draft.switches |= proc.switches();
        return draft.known.after(proc.atReturn());
    }

    private void useIfCarryClear(String register) {
        String skip = draft.newLabel();
        boolean wrong = dice.makes(Mistake.RESULT_OF_FAILED_CALL);
        boolean carryChanged = wrong && dice.oneIn(2);
        if (carryChanged) {
            draft.emit(dice.pick("cmp.b [RANDOM], 128", "clc", "shl [bytes], 1", "mov f, 16", "spawn job0"));
        } else if (dice.oneIn(2)) {
            draft.emit(dice.pick("inc [bytes]", "xor [words], 5"));
        }
        draft.emit((wrong && !carryChanged ? dice.pick("bcc ", "bhi ", "bls ") : "bcs ") + skip);
        Known failed = draft.known;
        draft.known = failed.with(Known.bits(register));
        draft.observe(register);
        draft.place(skip);
        draft.known = failed;
    }
}
