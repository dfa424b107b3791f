package jobcon.vm.core;

import jobcon.spec.machine.Slots;
import jobcon.spec.machine.Timing;

/** The current job's turn, if there is one: its slot, and the dispatcher state to restore when the turn ends. */
final class Turn {
    private final byte[] cells;

    /** {@link Slots#NONE} outside turns. */
    int slot = Slots.NONE;

    int sprites;
    int dispatcherPc;
    int dispatcherSp;
    boolean inSystemProc;

    /** The job's own sp, while it is in a system proc. */
    int jobSp;

    /** The number of VBlanks that have started during this turn. */
    int vblanks;

    Turn(byte[] cells) {
        this.cells = cells;
    }

    boolean open() {
        return slot != Slots.NONE;
    }

    void begin(int slot, int sprites) {
        this.slot = slot;
        this.sprites = sprites;
        inSystemProc = false;
        vblanks = 0;
        setBases();
    }

    private void setBases() {
        Cells.setWord(cells, Cells.ME, sprites > 0 ? Slots.workArea(slot) : Cells.NOWHERE);
        for (int n = 0; n < Cells.SPR_WORDS; n++) {
            Cells.setWord(cells, Cells.SPR + 2 * n, sprites > n ? Slots.sprite(slot) : Cells.NOWHERE);
        }
    }

    void end() {
        begin(Slots.NONE, 0);
    }

    void require(String what) {
        if (!open()) {
            throw new Fault(FaultCause.OUT_OF_PLACE, what + " works only in a job");
        }
    }

    void forbid(String what) {
        if (open()) {
            throw new Fault(FaultCause.OUT_OF_PLACE, what + " is not allowed in a job");
        }
    }

    void transfer(StateStream stream) {
        slot = stream.number(slot, Slots.NONE);
        sprites = stream.number(sprites, Slots.MAX_SPRITES_PER_JOB);
        dispatcherPc = stream.number(dispatcherPc, 0xFFFF);
        dispatcherSp = stream.number(dispatcherSp, 0xFFFF);
        inSystemProc = stream.flag(inSystemProc);
        jobSp = stream.number(jobSp, 0xFFFF);
        vblanks = stream.number(vblanks, Timing.STUCK_TURN_VBLANKS);
        setBases();
    }
}
