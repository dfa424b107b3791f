package jobcon.vm.core;

import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;

/** The current job's turn, if there is one: its slot, and the dispatcher state to restore when the turn ends. */
final class JobTurn {
    private final byte[] cells;

    /** {@link JobSlots#NONE} outside turns. */
    int slot = JobSlots.NONE;

    int sprites;
    int dispatcherPc;
    int dispatcherSp;
    boolean inSystemProc;

    /** The job's own sp, while it is in a system proc. */
    int jobSp;

    /** The number of VBlanks that have started during this turn. */
    int vblanks;

    JobTurn(byte[] cells) {
        this.cells = cells;
    }

    boolean open() {
        return slot != JobSlots.NONE;
    }

    void begin(int slot, int sprites) {
        this.slot = slot;
        this.sprites = sprites;
        inSystemProc = false;
        vblanks = 0;
        setBases();
    }

    private void setBases() {
        int sprite = JobSlots.sprite(slot);
        CellLayout.setWord(cells, CellLayout.ME, sprites > 0 ? JobSlots.workArea(slot) : CellLayout.INVALID_BASE);
        for (int n = 0; n < CellLayout.SPR_WORDS; n++) {
            CellLayout.setWord(cells, CellLayout.SPR + 2 * n, sprites > n ? sprite : CellLayout.INVALID_BASE);
        }
    }

    void end() {
        begin(JobSlots.NONE, 0);
    }

    void require(String what) {
        if (!open()) {
            throw new CpuFault(FaultCause.OUT_OF_PLACE, what + " works only in a job");
        }
    }

    void forbid(String what) {
        if (open()) {
            throw new CpuFault(FaultCause.OUT_OF_PLACE, what + " is not allowed in a job");
        }
    }

    void transfer(StateStream stream) {
        slot = stream.number(slot, JobSlots.NONE);
        sprites = stream.number(sprites, JobSlots.MAX_SPRITES_PER_JOB);
        dispatcherPc = stream.number(dispatcherPc, 0xFFFF);
        dispatcherSp = stream.number(dispatcherSp, 0xFFFF);
        inSystemProc = stream.flag(inSystemProc);
        jobSp = stream.number(jobSp, 0xFFFF);
        vblanks = stream.number(vblanks, MachineTiming.STUCK_TURN_VBLANKS);
        setBases();
    }
}
