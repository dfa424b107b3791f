package jobcon.assembler.prove;

import java.util.BitSet;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Role;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** The memory that some instructions may read and write. The running job stands in the first sprite slot. */
final class Footprint {
    /** The registers from the first up to this one change by themselves: input, chance and the clocks. */
    static final int END_OF_LIVE_IO = IoRegister.IRQ_ENABLE.address();

    private static final int BYTE_INDEX_REACH = 0xFF;

    final BitSet reads = new BitSet();
    final BitSet writes = new BitSet();

    /** Whether it reads something that changes by itself. */
    boolean live;

    private final boolean pointersReachIo;

    Footprint(boolean pointersReachIo) {
        this.pointersReachIo = pointersReachIo;
    }

    /** Whether an instruction takes the address of a register that changes by itself. */
    static boolean pointsAtLiveIo(Step step) {
        if (step.operation != Operation.MOV && step.operation != Operation.LEA) {
            return false;
        }
        int address = step.operand(1) instanceof Operand.Value value
                ? value.value()
                : step.operation == Operation.LEA && step.operand(1) instanceof Operand.Memory memory
                        ? memory.offset()
                        : 0;
        return address >= MemoryMap.IO && address < END_OF_LIVE_IO;
    }

    void add(Footprint other) {
        reads.or(other.reads);
        writes.or(other.writes);
        live |= other.live;
    }

    void add(Step step) {
        switch (step.operation) {
            case COPY, FILL, LOAD, SPAWN, SPAWN_AT, KILL, KILL_GROUP, BECOME, BECOME_AT -> {
                reads.set(0, MemoryMap.SIZE);
                writes.set(0, MemoryMap.SIZE);
            }
            case NEXT, NEXT_KIND, NEXT_GROUP, FIND -> reads.set(IoRegister.JOB_STATE.address());
            case PUSH -> writes.set(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS);
            default -> {}
        }
        for (int i = 0; i < step.instruction.operands().size(); i++) {
            if (step.operand(i).inMemory()) {
                add(
                        step.operand(i),
                        step.operation.roles().get(i),
                        step.instruction.operandSize(i).bytes());
            }
        }
    }

    private void add(Operand operand, Role role, int bytes) {
        int from = 0;
        int to = MemoryMap.SIZE;
        boolean readsLive = pointersReachIo;
        if (operand instanceof Operand.JobInfo) {
            from = IoRegister.JOB_KIND.address();
            to = from + 1;
            readsLive = false;
        } else if (operand instanceof Operand.Memory memory) {
            readsLive |= memory.offset() >= MemoryMap.IO && memory.offset() < END_OF_LIVE_IO;
            int reach = bytes + (memory.index() == null ? 0 : BYTE_INDEX_REACH);
            if (memory.base() == Operand.Base.SP) {
                from = MemoryMap.JOB_STACKS;
                to = MemoryMap.JOB_SPS;
                readsLive = false;
            } else if (memory.base() == Operand.Base.ME || memory.base() == Operand.Base.SPR) {
                from = (memory.base() == Operand.Base.ME ? MemoryMap.WORK_AREAS : MemoryMap.SPRITES) + memory.offset();
                to = from + reach;
                readsLive = false;
            } else if (memory.base() == Operand.Base.ABSOLUTE && memory.index() != Register.D) {
                from = memory.offset();
                to = from + reach;
                readsLive = from < END_OF_LIVE_IO && to > MemoryMap.IO;
                if (from < MemoryMap.JOB_SPS && to > MemoryMap.SPRITES) {
                    // Any slot may be the running job's.
                    from = MemoryMap.SPRITES;
                    to = MemoryMap.JOB_SPS;
                } else if (role.writes() && from < MemoryMap.ROM && to > MemoryMap.IO) {
                    // One register selects what others show.
                    from = MemoryMap.IO;
                    to = MemoryMap.ROM;
                }
            }
        }
        if (role.reads()) {
            reads.set(from, to);
            live |= readsLive;
        }
        if (role.writes()) {
            writes.set(from, to);
        }
    }
}
