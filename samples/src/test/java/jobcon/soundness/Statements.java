package jobcon.soundness;

import java.util.List;
import jobcon.spec.machine.MemoryMap;

/** Writes the body of a block. Every construct leaves the stack as it found it, unless the dice slip. */
final class Statements {
    private static final int MAX_NESTING = 3;

    private final Draft draft;
    private final Dice dice;
    private final Arithmetic arithmetic;
    private final List<Callee> procs;
    private final List<Owner> kinds;
    private final int room;
    private int nesting;

    /** {@code room} is the bytes of stack that the block may take. */
    Statements(Draft draft, List<Callee> procs, List<Owner> kinds, int room) {
        this.draft = draft;
        this.procs = procs;
        this.kinds = kinds;
        this.room = room;
        dice = draft.dice;
        arithmetic = new Arithmetic(draft);
    }

    void some(int count) {
        for (int i = 0; i < count; i++) {
            switch (dice.below(nesting < MAX_NESTING ? 22 : 11)) {
                case 0, 1, 2 -> giveWayIfItFits();
                case 3, 4, 5 -> call();
                case 11, 12 -> choice();
                case 13, 14 -> saveAndRestore();
                case 15 -> jumpTable();
                case 16, 17 -> new Loops(draft, this).loop();
                case 18 -> fillTheStack();
                case 19 -> otherJobs();
                case 20 -> pointer();
                case 21 -> maybeEnd();
                default -> arithmetic.statement();
            }
        }
    }

    void nested() {
        nesting++;
        some(1 + dice.below(2));
        nesting--;
    }

    boolean fits(int bytes) {
        return draft.depth() + bytes <= room || dice.boldSlip();
    }

    private void giveWayIfItFits() {
        if (fits(2)) {
            giveWay();
        }
    }

    void giveWay() {
        if (draft.maySwitch) {
            draft.emit(dice.oneIn(4) ? "sleep " + sleepCount() : "yield");
            draft.reach(2);
            draft.known = Known.NOTHING;
            draft.switches = true;
        }
    }

    private String sleepCount() {
        return dice.oneIn(4) && draft.mayUse(Known.B) ? "b" : "2";
    }

    boolean mayCall(Callee proc) {
        return (draft.owner.covers(proc.owner()) || draft.owner != Owner.MAIN && dice.boldSlip())
                && (draft.maySwitch || !proc.switches())
                && fits(proc.arguments() + proc.stack());
    }

    private void call() {
        if (procs.isEmpty()) {
            return;
        }
        Callee proc = dice.pick(procs);
        if (!mayCall(proc)) {
            return;
        }
        Callee other = dice.pick(procs);
        if (dice.oneIn(4) && proc.arguments() + other.arguments() == 0 && mayCall(other)) {
            callEither(proc, other);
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

    private void callEither(Callee one, Callee other) {
        draft.provide(one.needs() | other.needs());
        String table = draft.newLabel() + "_table";
        draft.tables.add(table + ": .table " + one.name() + ", " + other.name());
        if (dice.oneIn(3)) {
            draft.emit("call [" + table + "+2]", ".targets " + one.name() + ", " + other.name());
        } else {
            draft.emit("call " + table + ", [odd]");
        }
        draft.known = called(one).join(called(other));
    }

    /** Notes what a call costs, and gives what is known after it. */
    Known called(Callee proc) {
        draft.reach(proc.stack());
        draft.switches |= proc.switches();
        return draft.known.after(proc.atReturn());
    }

    private void useIfCarryClear(String register) {
        String skip = draft.newLabel();
        if (dice.boldSlip()) {
            draft.emit(dice.pick("cmp.b [RANDOM], 128", "clc", "shl [bytes], 1", "mov f, 0", "spawn job0"));
        } else if (dice.oneIn(2)) {
            draft.emit(dice.pick("inc [bytes]", "xor [words], 5"));
        }
        draft.emit((dice.boldSlip() ? dice.pick("bcc ", "bhi ", "bls ") : "bcs ") + skip);
        Known failed = draft.known;
        draft.known = failed.with(Known.bits(register));
        arithmetic.observe(register);
        draft.place(skip);
        draft.known = failed;
    }

    private void choice() {
        String otherwise = draft.newLabel();
        draft.branch(otherwise);
        Known before = draft.known;
        nested();
        Known first = draft.known;
        draft.known = before;
        if (dice.oneIn(2)) {
            draft.place(otherwise);
        } else {
            String done = draft.newLabel();
            draft.emit("jmp " + done);
            draft.place(otherwise);
            nested();
            draft.place(done);
        }
        draft.known = draft.known.join(first);
    }

    private void jumpTable() {
        String done = draft.newLabel();
        List<String> arms = List.of(draft.newLabel(), draft.newLabel());
        draft.tables.add(done + "_table: .table " + String.join(", ", arms));
        draft.provide(Known.A);
        draft.emit("and a, 1", "jmp " + done + "_table, a");
        Known before = draft.known;
        Known after = Known.EVERYTHING;
        for (String arm : arms) {
            draft.place(arm);
            draft.known = before;
            nested();
            draft.emit("jmp " + done);
            after = after.join(draft.known);
        }
        draft.place(done);
        draft.known = after;
    }

    /** The register may be lost when it is pushed, and may come back in another, or in halves. */
    private void saveAndRestore() {
        String register = dice.pick("a", "b", "d", "x", "y", "f");
        int bytes = "dxy".contains(register) ? 2 : 1;
        if (!fits(bytes + 2)) {
            return;
        }
        int bits = Known.bits(register);
        Known saved = draft.known;
        boolean good = saved.has(bits);
        draft.push(register, bytes, good || dice.boldSlip());
        nested();
        switch (dice.below(5)) {
            case 0 -> popInto(draft.register(bytes), bytes, good);
            case 1 -> {
                for (int i = 0; i < bytes; i++) {
                    popInto(draft.register(1), 1, good);
                }
            }
            default -> {
                draft.pop(register, bytes);
                draft.known = draft.known.restore(bits, saved);
            }
        }
    }

    private void popInto(String register, int bytes, boolean good) {
        draft.pop(register, bytes);
        int bits = Known.bits(register);
        draft.known = good ? draft.known.with(bits) : draft.known.without(bits);
    }

    /** Leaves room for just one yield, so that the last bytes of the stack are tried often. */
    private void fillTheStack() {
        int bytes = room - 2 - draft.depth() + (dice.boldSlip() ? 1 : 0);
        if (room < MemoryMap.JOB_STACK_SIZE || bytes <= 0) {
            return;
        }
        for (int left = bytes; left > 0; left -= 2) {
            draft.push("1", Math.min(left, 2), true);
        }
        nested();
        giveWay();
        for (int left = bytes; left > 0; left -= 2) {
            draft.pop(left > 1 ? "[words]" : "[bytes]", Math.min(left, 2));
        }
    }

    private void otherJobs() {
        int kind = dice.below(kinds.size());
        switch (dice.below(4)) {
            case 0 -> draft.emit("spawn job" + kind, "become job" + kind + ", a");
            case 1 -> draft.emit("spawn job" + kind, "mov.b [x+2], 7");
            case 2 -> draft.emit("find " + draft.source(1));
            default -> {
                draft.provide(Known.A);
                draft.emit("next");
            }
        }
        draft.known = draft.known.with(Known.A | Known.X | Known.Y | Known.C);
    }

    private void pointer() {
        String register = dice.pick("x", "y");
        String between = "nop";
        if (draft.maySwitch && fits(4)) {
            between = dice.boldSlip() ? "yield" : "push " + register + "\nyield\npop " + register;
            draft.reach(4);
            draft.switches = true;
            draft.known = Known.NOTHING;
        }
        String use = dice.pick("inc.b [R]", "mov.w [R+], 9", "mov.b [-R], 9", "fill R, 9, 2", "copy R, words, 2");
        draft.emit("mov " + register + ", buffer + 2", between, use.replace("R", register));
        draft.known = draft.known.with(Known.bits(register));
    }

    /** Ends the job, or makes it another, at whatever depth. */
    private void maybeEnd() {
        if (!draft.maySwitch || !fits(2)) {
            return;
        }
        String stay = draft.newLabel();
        draft.emit("cmp.b [RANDOM], 50", "bhi " + stay);
        int kind = kinds.indexOf(draft.owner);
        if (kind >= 0 && draft.owner != Owner.RESIDENT && dice.oneIn(2)) {
            draft.emit("yield", "become job" + kind);
            draft.reach(2);
            draft.switches = true;
        } else {
            draft.emit("exit");
        }
        draft.place(stay);
    }
}
