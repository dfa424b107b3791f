package jobcon.vm.core;

import jobcon.spec.cart.JobKind;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Executes the instructions that start, change, end and find jobs. */
final class JobInstructions {
    private final Cpu cpu;
    private final JobTurn turn;
    private final JobTable table;
    private final JobDispatcher dispatcher;
    private final ProbeHolder probeHolder;
    private final @Nullable JobKind[] kinds = new JobKind[JobSlots.KINDS];

    JobInstructions(MachineComponents components) {
        cpu = components.cpu;
        turn = components.turn;
        table = components.table;
        dispatcher = components.dispatcher;
        probeHolder = components.probeHolder;
        for (JobKind kind : components.program.kinds()) {
            kinds[kind.id()] = kind;
        }
    }

    void spawn(int id) {
        JobKind kind = kind(id);
        int end = kind.resident() ? JobSlots.RESIDENTS : JobSlots.COUNT;
        int slot = kind.resident() ? 0 : JobSlots.RESIDENTS;
        while (slot < end && !table.isFree(slot, width(kind))) {
            slot++;
        }
        returnSlot(slot < end ? start(kind, slot) : noRoom());
    }

    void spawn(int id, int slot) {
        JobKind kind = kind(id);
        requireClass(kind, slot);
        returnSlot(table.isFree(slot, width(kind)) ? start(kind, slot) : noRoom());
    }

    void become(int id, int slot) {
        JobKind kind = kind(id);
        int job = table.owner(slot);
        if (job == JobSlots.NONE) {
            cpu.alu.setCarry(true);
            return;
        }
        requireClass(kind, job);
        if (kind.sprites() > table.sprites(job)) {
            String has = ", but the job in slot " + job + " has " + table.sprites(job);
            throw new CpuFault(FaultCause.BAD_KIND, CpuFault.KIND + " needs " + kind.sprites() + " sprites" + has, id);
        }
        probeHolder.probe.jobBecomes(job, id);
        table.changeKind(job, kind);
        if (job == turn.slot) {
            turn.inSystemProc = false;
            cpu.setSp(CpuStack.top(job));
            cpu.pc = kind.entry();
            cpu.poisonRegisters();
        } else {
            pushEntry(job, kind);
            cpu.alu.setCarry(false);
        }
    }

    void kill(int slot) {
        int job = table.owner(slot);
        if (job != JobSlots.NONE) {
            probeHolder.probe.jobEnds(job);
            clear(job);
            table.remove(job);
            if (job == turn.slot) {
                dispatcher.endTurn();
            }
        }
    }

    void killGroup(int mask) {
        for (int slot = 0; slot < JobSlots.COUNT; slot++) {
            if (table.isJob(slot) && table.inGroup(slot, mask)) {
                kill(slot);
            }
        }
    }

    /** Any form of {@code next}; {@code filter} is its kind or mask. */
    void next(Operation form, int filter) {
        int from = CellLayout.byteAt(cpu.cells, CellLayout.A) + 1 & 0xFF;
        if (form == Operation.NEXT_KIND) {
            returnSlot(table.nextOfKind(from, filter));
        } else {
            returnSlot(form == Operation.NEXT_GROUP ? table.nextInGroup(from, filter) : table.nextJob(from));
        }
    }

    void find(int slot) {
        returnSlot(table.owner(slot));
    }

    private int start(JobKind kind, int slot) {
        table.add(slot, width(kind), kind);
        clear(slot);
        pushEntry(slot, kind);
        probeHolder.probe.jobStarted(slot);
        return slot;
    }

    private int noRoom() {
        probeHolder.probe.spawnFailed();
        return JobSlots.NONE;
    }

    private void pushEntry(int job, JobKind kind) {
        int sp = CpuStack.top(job) - 2;
        probeHolder.writes(sp, 2);
        probeHolder.writes(JobSlots.savedSp(job), 2);
        CellLayout.setWord(cpu.cells, sp, kind.entry());
        CellLayout.setWord(cpu.cells, JobSlots.savedSp(job), sp);
    }

    private void clear(int job) {
        int sprites = table.sprites(job);
        probeHolder.writes(JobSlots.workArea(job), sprites * MemoryMap.WORK_AREA_SIZE);
        probeHolder.writes(JobSlots.sprite(job), sprites * MemoryMap.SPRITE_SIZE);
        CellLayout.clear(cpu.cells, JobSlots.workArea(job), sprites * MemoryMap.WORK_AREA_SIZE);
        CellLayout.clear(cpu.cells, JobSlots.sprite(job), sprites * MemoryMap.SPRITE_SIZE);
    }

    private void returnSlot(int slot) {
        cpu.alu.setCarry(slot == JobSlots.NONE);
        CellLayout.setByte(cpu.cells, CellLayout.A, slot);
        CellLayout.setWord(cpu.cells, CellLayout.X, JobSlots.workArea(slot));
        CellLayout.setWord(cpu.cells, CellLayout.Y, JobSlots.sprite(slot));
    }

    private JobKind kind(int id) {
        JobKind kind = kinds[id];
        if (kind == null) {
            throw new CpuFault(FaultCause.BAD_KIND, "no kind of job has the id " + id);
        }
        return kind;
    }

    private static int width(JobKind kind) {
        return Math.max(1, kind.sprites());
    }

    private static void requireClass(JobKind kind, int slot) {
        if (kind.resident() ? slot >= JobSlots.RESIDENTS : !JobSlots.hasSprite(slot)) {
            String home = kind.resident() ? " is a resident (slots 0 to 15)" : " is a sprite job (slots 16 to 79)";
            throw new CpuFault(
                    FaultCause.BAD_KIND, CpuFault.KIND + home + ", and cannot go in slot " + slot, kind.id());
        }
    }
}
