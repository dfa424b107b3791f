package jobcon.soundness;

/**
 * Writes loops. Each either ends, gives way in every round, or is of a kind that the no-yield proof promises to find.
 * So a hang in an accepted program is that proof's failure.
 */
final class Loops {
    private final Draft draft;
    private final Dice dice;
    private final Statements statements;

    Loops(Draft draft, Statements statements) {
        this.draft = draft;
        this.statements = statements;
        dice = draft.dice;
    }

    void loop() {
        switch (dice.below(4)) {
            case 0 -> counted();
            case 1 -> untilLucky();
            default -> waitForFlag();
        }
    }

    private void counted() {
        if (!draft.usesSp || !statements.fits(1)) {
            return;
        }
        draft.push("2", 1, false);
        String top = roundStart();
        draft.emit("dec.b [sp]", "bne " + top);
        draft.pop("[bytes]", 1);
    }

    private void untilLucky() {
        draft.emit("cmp.b [RANDOM], 64", "blo " + roundStart());
    }

    /** Writes the label and body of a loop, and gives the label. */
    private String roundStart() {
        String top = draft.newLabel();
        draft.place(top);
        if (!dice.boldSlip()) {
            draft.known = Known.NOTHING;
        }
        statements.nested();
        return top;
    }

    /** Only main changes the flag, so the loop hangs unless it gives way. */
    private void waitForFlag() {
        if (!draft.maySwitch || !statements.fits(2)) {
            return;
        }
        String top = draft.newLabel();
        String done = draft.newLabel();
        draft.place(top);
        draft.known = Known.NOTHING;
        draft.emit(dice.pick("nop", "inc [words]", "mov y, [RANDOM]", "call idle", "push x\npop x"));
        draft.reach(2);
        if (!dice.boldSlip()) {
            statements.giveWay();
        }
        switch (dice.below(5)) {
            case 0 -> draft.emit("test [flag], 1", "bne " + top);
            case 1 -> draft.emit("mov a, [flag]", "and a, 1", "beq " + top);
            case 2 -> draft.emit("call read_flag", "bne " + top);
            case 3 -> draft.emit("test [flag], 2", "beq " + done, "test [flag], 1", "beq " + done, "jmp " + top);
            default -> draft.emit("test [flag], 1", "beq " + done, "jmp " + top);
        }
        draft.place(done);
    }
}
