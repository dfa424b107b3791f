package jobcon.vm.analysis.races;

import java.util.Arrays;
import java.util.function.Consumer;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.analysis.races.ReferenceFlow.Place;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import org.jspecify.annotations.Nullable;

/** Judges the accesses and job events that the {@link RaceDetector} passes on, and reports each race. */
final class RaceRules {
    private final RaceWarningBuilder warnings;
    private final LostMessageChecker lostMessages;
    private final FreeSlotWriteChecker freeSlotWrites;
    private final JobReferenceTracker references = new JobReferenceTracker();
    private final JobLifetimes jobs = new JobLifetimes();
    private final InstructionAccesses accesses;
    private final @Nullable ByteAccessHistory[] histories = new ByteAccessHistory[MemoryMap.IO];

    /** By address: whether the byte has a history. */
    private final boolean[] tracked = new boolean[MemoryMap.SIZE];

    private Machine machine;
    private DebugPort port;
    private @Nullable JobLifetime running;
    private int runningKind;
    private long turn = 1;
    private int pc;
    private int frame;
    private int cycle;
    private @Nullable ExecutedInstruction executed;

    /** @param accesses those of the current instruction, which the caller keeps up to date */
    RaceRules(Machine machine, InstructionAccesses accesses, Consumer<Race> listener) {
        this.machine = machine;
        this.accesses = accesses;
        port = machine.debugPort();
        warnings = new RaceWarningBuilder(listener);
        lostMessages = new LostMessageChecker(warnings);
        freeSlotWrites = new FreeSlotWriteChecker(warnings);
        for (int slot = 0; slot < JobSlots.COUNT; slot++) {
            if (machine.slot(slot).owner() == slot) {
                jobStarted(slot, false);
            }
        }
        setRunning(machine.runningSlot());
    }

    void moveTo(Machine next) {
        machine = next;
        port = next.debugPort();
        lostMessages.codeChanged();
        WatchedMemory.markTracked(tracked, next.cartridge().debugInfo());
        warnings.use(next.cartridge().debugInfo());
    }

    boolean isTracked(int address) {
        return tracked[address];
    }

    /** A write to a free slot falls due at the first instruction of a frame, and a batch would run past that. */
    boolean needsEveryInstruction() {
        return !freeSlotWrites.isEmpty();
    }

    /** Makes an instruction the current one. */
    void begin(int address, int inFrame, int start) {
        pc = address;
        frame = inFrame;
        cycle = start;
        executed = null;
    }

    /** Decides the suspicions that are due before the current instruction. */
    void reviewBefore(Operation next) {
        if (next == Operation.WAIT || next == Operation.WAIT_TIMER || next == Operation.DISPATCH) {
            review();
        } else if (next == Operation.SPAWN || next == Operation.SPAWN_AT || freeSlotWrites.isOverdue(frame)) {
            freeSlotWrites.review(machine);
        }
    }

    /** Decides every pending suspicion. No job may be in the middle of its turn. */
    void review() {
        freeSlotWrites.review(machine);
        lostMessages.review();
    }

    /** The byte must be {@linkplain #isTracked tracked}. */
    void read(int address, int value) {
        history(address).read(executed(), value);
    }

    void readRegister(int address) {
        if (address == IoRegister.JOB_KIND.address()) {
            jobs.kindWasRead(machine.peek(IoRegister.JOB_SELECT.address()), turn);
        }
    }

    /** The current instruction has run, and has made its accesses. */
    void ended(InstructionSummary done) {
        if (accesses.length > 0) {
            if (accesses.firstWrite != accesses.lastWrite) {
                checkWrite(done, accesses.firstWrite, 1);
            }
            checkWrite(done, accesses.lastWrite, 0);
        }
        references.propagate(done.flow(), accesses);
    }

    /** An instruction that makes no access has run. It need not be the current one. */
    void movedRegisters(InstructionSummary done) {
        references.propagate(done.flow());
    }

    /** Replaces {@link #ended} for an instruction of the group {@link Operation.Group#JOBS}. */
    void jobInstructionEnded(InstructionSummary done) {
        followJobInstruction(done);
        setRunning(machine.runningSlot());
    }

    void turnBegins(int slot) {
        turn++;
        setRunning(slot);
        references.clearRegisters();
    }

    void turnEnded(int slot) {
        lostMessages.turnEnded(machine);
        freeSlotWrites.review(machine);
        turn++;
        references.clearRegisters();
    }

    void jobBecomes(int slot) {
        JobLifetime job = jobs.lastIn(slot);
        if (job != null) {
            job.restart = executed();
        }
    }

    /** @param spawned whether the current instruction started the job */
    void jobStarted(int slot, boolean spawned) {
        int slots = Math.max(1, port.sprites(slot));
        JobLifetime job = new JobLifetime(slot, slots, machine.slot(slot).kind(), spawned ? executed() : null);
        jobs.add(job);
        clearWorkAreas(job);
    }

    void jobEnds(int slot) {
        JobLifetime job = jobs.lastIn(slot);
        if (job != null) {
            job.kind = machine.slot(slot).kind();
            job.end = executed();
            clearWorkAreas(job);
        }
    }

    void wasReset() {
        lostMessages.review();
        lostMessages.clear();
        freeSlotWrites.clear();
        jobs.clear();
        Arrays.fill(histories, null);
        references.forget(0, MemoryMap.IO);
        references.clearRegisters();
        setRunning(JobSlots.NONE);
    }

    private void setRunning(int slot) {
        running = jobs.lastIn(slot);
        runningKind = slot == JobSlots.NONE ? 0 : port.kind(slot);
        references.setRunning(running);
    }

    private void clearWorkAreas(JobLifetime job) {
        if (JobSlots.hasSprite(job.slot)) {
            int start = JobSlots.workArea(job.slot);
            int length = job.slots * MemoryMap.WORK_AREA_SIZE;
            Arrays.fill(histories, start, start + length, null);
            references.forget(start, length);
        }
    }

    private void followJobInstruction(InstructionSummary done) {
        int slot = machine.register(Register.A);
        JobLifetime found = jobs.lastIn(slot);
        switch (done.operation()) {
            case SPAWN, SPAWN_AT, NEXT, NEXT_KIND, NEXT_GROUP -> references.setLookupResult(found);
            case FIND -> {
                // A stale slot number finds the slot's current job, which may not be the intended one.
                JobLifetime meant = references.get(done.flow().from(), accesses.firstRead);
                references.setLookupResult(meant != null && meant.covers(slot) ? meant : found);
            }
            default -> {}
        }
    }

    private void checkWrite(InstructionSummary done, int address, int operand) {
        if (!WatchedMemory.isWatched(address)
                || (WatchedMemory.isWorkArea(address) && isStale(done, address, operand))) {
            return;
        }
        int end = address + accesses.length;
        Operation operation = done.operation();
        if (operation == Operation.FILL || operation == Operation.LOAD) {
            // A block is being initialised, so its access history no longer matters.
            Arrays.fill(histories, address, Math.min(end, histories.length), null);
            return;
        }
        ByteAccessHistory.Store store = accesses.wroteZero(address) ? done.zeroStore() : done.otherStore();
        for (int at = address; at < end && WatchedMemory.isWatched(at); at++) {
            if (!tracked[at]) {
                continue;
            }
            ByteAccessHistory history = history(at);
            ByteAccessHistory.Loss loss = history.write(executed(), accesses.before(at), accesses.after(at), store);
            if (loss != null && loss.read() != null) {
                warnings.lostUpdate(name(at), loss.read(), loss.lost(), executed());
            } else if (loss != null) {
                lostMessages.add(
                        new LostMessageChecker.Overwrite(at, (byte) accesses.before(at), name(at), history, loss));
            }
        }
    }

    /**
     * Whether the write is to a job that has ended, or to a free slot. A block longer than a work area is not aimed at
     * any one job.
     */
    private boolean isStale(InstructionSummary done, int address, int operand) {
        Place target = operand == 0 ? done.firstTarget() : done.secondTarget();
        if (accesses.length > MemoryMap.WORK_AREA_SIZE || target == null) {
            return false;
        }
        int slot = WatchedMemory.slotOf(address);
        JobLifetime last = jobs.lastIn(slot);
        JobLifetime found = last != null && last.end == null ? last : null;
        JobLifetime meant = references.get(target, MemoryMap.IO);
        boolean known = meant != null && meant.covers(slot);
        if (found != null && (meant == null || !known || meant.end == null || jobs.wasKindRead(slot, turn))) {
            return false;
        }
        JobLifetime gone = known ? meant : last;
        Name name = gone == null
                ? warnings.variable(address)
                : warnings.field(gone.kind, address - JobSlots.workArea(gone.slot));
        if (known) {
            warnings.staleJob(name, slot, gone, found, executed());
        } else {
            for (int at = address; at < address + accesses.length && WatchedMemory.isWorkArea(at); at++) {
                if (WatchedMemory.slotOf(at) == slot && accesses.after(at) != accesses.before(at)) {
                    freeSlotWrites.add(
                            at,
                            new FreeSlotWriteChecker.Change((byte) accesses.before(at), name, slot, last, executed()));
                }
            }
            port.suspendBatches(needsEveryInstruction());
        }
        return true;
    }

    private Name name(int address) {
        if (!WatchedMemory.isWorkArea(address)) {
            return warnings.variable(address);
        }
        SlotView slot = machine.slot(WatchedMemory.slotOf(address));
        return warnings.field(slot.kind(), address - JobSlots.workArea(slot.owner()));
    }

    private ExecutedInstruction executed() {
        if (executed == null) {
            executed = new ExecutedInstruction(running, runningKind, turn, pc, frame, cycle);
        }
        return executed;
    }

    private ByteAccessHistory history(int address) {
        ByteAccessHistory history = histories[address];
        if (history == null) {
            history = new ByteAccessHistory();
            histories[address] = history;
        }
        return history;
    }
}
