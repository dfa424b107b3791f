package jobcon.vm.analysis.races;

import java.util.Arrays;
import java.util.function.Consumer;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.analysis.races.ReferenceFlow.Place;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.InstructionFootprint;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import org.jspecify.annotations.Nullable;

/** A probe that watches every access to variables and work areas, and reports each race as it happens. */
public final class RaceDetector implements ExecutionProbe {
    private static final InstructionSummary NOT_CODE =
            InstructionSummary.of(Instruction.of(Operation.NOP, OperandSize.BYTE));
    private static final int IN_MEMORY = -1;

    private final RaceWarningBuilder warnings;
    private final LostMessageChecker lostMessages;
    private final FreeSlotWriteChecker freeSlotWrites;
    private final JobReferenceTracker references = new JobReferenceTracker();
    private final JobLifetimes jobs = new JobLifetimes();
    private final InstructionAccesses accesses = new InstructionAccesses();
    private final @Nullable ByteAccessHistory[] histories = new ByteAccessHistory[MemoryMap.IO];
    private final byte[] overwritten = new byte[MemoryMap.IO];
    private final @Nullable InstructionSummary[] code = new InstructionSummary[MemoryMap.SIZE];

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
    private @Nullable InstructionSummary instruction;

    /** The word that an instruction of a batch has written; for any other instruction, {@link #IN_MEMORY}. */
    private int result = IN_MEMORY;

    private @Nullable ExecutedInstruction executed;

    private RaceDetector(Machine machine, Consumer<Race> listener) {
        this.machine = machine;
        port = machine.debugPort();
        warnings = new RaceWarningBuilder(listener);
        lostMessages = new LostMessageChecker(warnings);
        freeSlotWrites = new FreeSlotWriteChecker(warnings);
        for (int slot = 0; slot < JobSlots.COUNT; slot++) {
            if (machine.slot(slot).owner() == slot) {
                jobStarted(slot);
            }
        }
        noteRunning();
    }

    /** Starts to watch a machine, at any moment of its run. */
    public static RaceDetector watch(Machine machine, Consumer<Race> listener) {
        RaceDetector detector = new RaceDetector(machine, listener);
        detector.moveTo(machine);
        return detector;
    }

    /** Continues on another machine of the same run, as after a hot swap. */
    void moveTo(Machine next) {
        machine = next;
        port = next.debugPort();
        Arrays.fill(code, null);
        lostMessages.codeChanged();
        WatchedMemory.markTracked(tracked, next.cartridge().debugInfo());
        warnings.use(next.cartridge().debugInfo());
        port.attach(this);
        port.traceInBatches(InstructionTrace.Detail.VALUES);
        suspendBatchesIfNeeded();
    }

    /** Decides the pending suspicions, once a fault or an exit has stopped the program. */
    public void programStopped() {
        review();
    }

    @Override
    public void before(int address) {
        instruction = summary(address);
        frame = machine.frame();
        begin(address, machine.cycle());
        Operation next = instruction.operation();
        if (needsReview(next)) {
            review();
        } else if (next == Operation.SPAWN || next == Operation.SPAWN_AT || freeSlotWrites.isOverdue(frame)) {
            freeSlotWrites.review(machine);
        }
        suspendBatchesIfNeeded();
    }

    @Override
    public void reads(int address, int length) {
        accesses.read(address);
        if (address >= MemoryMap.IO) {
            noteCheck(address);
            return;
        }
        for (int at = address; at < Math.min(address + length, MemoryMap.IO); at++) {
            if (tracked[at]) {
                history(at).read(executed(), machine.peek(at));
            }
        }
    }

    @Override
    public void writes(int address, int length) {
        accesses.write(address, length);
        for (int at = address; at < address + length; at++) {
            if (tracked[at]) {
                overwritten[at] = (byte) machine.peek(at);
            }
        }
    }

    @Override
    public void after() {
        InstructionSummary done = instruction;
        instruction = null;
        if (done == null) {
            return;
        }
        if (done.operation().group() == Operation.Group.JOBS) {
            followJobInstruction(done);
            noteRunning();
            return;
        }
        if (accesses.length > 0) {
            result = IN_MEMORY;
            if (accesses.firstWrite != accesses.lastWrite) {
                checkWrite(done, accesses.firstWrite, 1);
            }
            checkWrite(done, accesses.lastWrite, 0);
        }
        references.propagate(done.flow(), accesses);
    }

    @Override
    public void ran(InstructionTrace batch) {
        frame = machine.frame();
        for (int i = 0, size = batch.size(); i < size; i++) {
            InstructionSummary done = summary(batch.pc(i));
            if (done.accessesMemory()) {
                replayAccesses(done, batch, i);
            } else {
                references.propagate(done.flow());
            }
        }
    }

    @Override
    public void turnBegins(int slot) {
        turn++;
        setRunning(slot);
        references.clearRegisters();
    }

    @Override
    public void turnEnded(int slot) {
        lostMessages.turnEnded(machine);
        freeSlotWrites.review(machine);
        turn++;
        references.clearRegisters();
    }

    @Override
    public void jobBecomes(int slot, int kind) {
        JobLifetime job = jobs.lastIn(slot);
        if (job != null) {
            job.restart = executed();
        }
    }

    @Override
    public void jobStarted(int slot) {
        int slots = Math.max(1, port.sprites(slot));
        JobLifetime job =
                new JobLifetime(slot, slots, machine.slot(slot).kind(), instruction == null ? null : executed());
        jobs.add(job);
        clearWorkAreas(job);
    }

    @Override
    public void jobEnds(int slot) {
        JobLifetime job = jobs.lastIn(slot);
        if (job != null) {
            job.kind = machine.slot(slot).kind();
            job.end = executed();
            clearWorkAreas(job);
        }
    }

    @Override
    public void wasReset() {
        instruction = null;
        lostMessages.review();
        lostMessages.clear();
        freeSlotWrites.clear();
        jobs.clear();
        Arrays.fill(histories, null);
        references.forget(0, MemoryMap.IO);
        references.clearRegisters();
        setRunning(JobSlots.NONE);
    }

    /** A write to a free slot falls due at the first instruction of a frame, and a batch would run past that. */
    private void suspendBatchesIfNeeded() {
        port.suspendBatches(!freeSlotWrites.isEmpty());
    }

    private InstructionSummary summary(int address) {
        InstructionSummary summary = code[address];
        if (summary == null) {
            summary = port.instructionAt(address)
                    .map(decoded -> InstructionSummary.of(decoded.instruction()))
                    .orElse(NOT_CODE);
            code[address] = summary;
        }
        return summary;
    }

    private void begin(int address, int start) {
        pc = address;
        cycle = start;
        executed = null;
        accesses.clear();
    }

    /** Does for an instruction of a batch what {@link #reads}, {@link #writes} and {@link #after} do for any other. */
    private void replayAccesses(InstructionSummary done, InstructionTrace batch, int i) {
        begin(batch.pc(i), batch.cycle(i));
        InstructionFootprint bytes = done.footprint();
        if (bytes.popped() > 0) {
            // A ret may first leave a system proc, and change stacks.
            int top = done.operation() == Operation.RET ? batch.sp(i + 1) - bytes.popped() : batch.sp(i);
            replayRead(top, bytes.popped(), batch.topOfStack(i));
        }
        if (bytes.secondRead() > 0) {
            replayRead(batch.address(i, 1), bytes.secondRead(), batch.wordBefore(i, 1));
        }
        if (bytes.firstRead() > 0) {
            replayRead(batch.address(i, 0), bytes.firstRead(), batch.wordBefore(i, 0));
        }
        if (bytes.firstWritten() > 0) {
            replayWrite(done, batch.address(i, 0), bytes.firstWritten(), batch.wordBefore(i, 0), batch.wordAfter(i));
        } else if (bytes.pushed() > 0) {
            replayWrite(
                    done,
                    batch.sp(i) - bytes.pushed(),
                    bytes.pushed(),
                    batch.belowStack(i, bytes.pushed()),
                    batch.topOfStack(i + 1));
        }
        references.propagate(done.flow(), accesses);
    }

    private void replayRead(int address, int length, int word) {
        accesses.read(address);
        if (tracked[address]) {
            history(address).read(executed(), word & 0xFF);
        }
        if (length > 1 && tracked[address + 1]) {
            history(address + 1).read(executed(), word >> 8);
        }
    }

    private void replayWrite(InstructionSummary done, int address, int length, int before, int after) {
        accesses.write(address, length);
        if (WatchedMemory.isWatched(address)) {
            overwritten[address] = (byte) before;
            overwritten[address + 1] = (byte) (before >> 8);
            result = after;
            checkWrite(done, address, 0);
        }
    }

    /** A byte that the current instruction has written. */
    private int byteWritten(int address) {
        return result == IN_MEMORY ? machine.peek(address) : result >> 8 * (address - accesses.lastWrite) & 0xFF;
    }

    /** Whether code outside jobs is about to pause, or to let jobs run. */
    private static boolean needsReview(Operation next) {
        return next == Operation.WAIT || next == Operation.WAIT_TIMER || next == Operation.DISPATCH;
    }

    private void review() {
        freeSlotWrites.review(machine);
        lostMessages.review();
    }

    private void noteRunning() {
        setRunning(machine.runningSlot());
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

    private void noteCheck(int address) {
        if (address == IoRegister.JOB_KIND.address()) {
            jobs.kindWasRead(machine.peek(IoRegister.JOB_SELECT.address()), turn);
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
        ByteAccessHistory.Store store = isZero(address, end) ? done.zeroStore() : done.otherStore();
        for (int at = address; at < end && WatchedMemory.isWatched(at); at++) {
            if (!tracked[at]) {
                continue;
            }
            ByteAccessHistory history = history(at);
            ByteAccessHistory.Loss loss = history.write(executed(), overwritten[at] & 0xFF, byteWritten(at), store);
            if (loss != null && loss.read() != null) {
                warnings.lostUpdate(name(at), loss.read(), loss.lost(), executed());
            } else if (loss != null) {
                lostMessages.add(new LostMessageChecker.Overwrite(at, overwritten[at], name(at), history, loss));
            }
        }
    }

    private boolean isZero(int from, int to) {
        for (int at = from; at < to; at++) {
            if (byteWritten(at) != 0) {
                return false;
            }
        }
        return true;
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
                if (WatchedMemory.slotOf(at) == slot && (byte) byteWritten(at) != overwritten[at]) {
                    freeSlotWrites.add(
                            at, new FreeSlotWriteChecker.Change(overwritten[at], name, slot, last, executed()));
                }
            }
            suspendBatchesIfNeeded();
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
