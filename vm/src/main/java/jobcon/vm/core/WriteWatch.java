package jobcon.vm.core;

import java.util.function.IntUnaryOperator;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;

/**
 * The bytes, from {@code start} up to {@code end}, whose writes a probe is told of without tracing. Every write that may
 * reach them is left to the {@link InstructionExecutor}.
 */
record WriteWatch(int start, int end) {
    static final WriteWatch NONE = new WriteWatch(0, 0);

    /** How an instruction's operands can reach the bytes. Pushes are not counted: {@link #raise} stops them. */
    enum Reach {
        NEVER,
        /** Through an address that translated code checks. */
        CHECKED,
        UNCHECKED
    }

    boolean overlaps(int address, int length) {
        return address < end && address + length > start && length > 0;
    }

    /** The floor of a stack's unchecked pushes, raised to keep them above the bytes. */
    int raise(int floor, int ceiling) {
        return overlaps(floor, ceiling - floor) ? end : floor;
    }

    /** The start of the larger part of RAM that is not watched. */
    int freeStart() {
        return start < MemoryMap.IO - end ? end : 0;
    }

    int freeEnd() {
        return start < MemoryMap.IO - end ? MemoryMap.IO : Math.min(start, MemoryMap.IO);
    }

    Reach reach(Instruction instruction) {
        Reach reach = Reach.NEVER;
        for (int i = 0; start < end && i < instruction.operands().size(); i++) {
            Operand operand = instruction.operands().get(i);
            if (operand.inMemory() && instruction.operation().roles().get(i).writes()) {
                Reach own = operand instanceof Operand.Memory memory
                        ? reach(memory, instruction.operandSize(i).bytes())
                        : Reach.CHECKED;
                reach = own.compareTo(reach) > 0 ? own : reach;
            }
        }
        return reach;
    }

    private Reach reach(Operand.Memory memory, int bytes) {
        Register index = memory.index();
        int length = bytes + (index == null ? 0 : index.size().mask());
        return switch (memory.base()) {
            case X, Y, SP -> Reach.CHECKED;
            case ABSOLUTE -> {
                if (memory.offset() + length > MemoryMap.ROM) {
                    yield Reach.CHECKED;
                }
                yield overlaps(memory.offset(), length) ? Reach.UNCHECKED : Reach.NEVER;
            }
            case ME -> reachInAnyJob(JobSlots::workArea, memory.offset(), length);
            case SPR -> reachInAnyJob(JobSlots::sprite, memory.offset(), length);
        };
    }

    private Reach reachInAnyJob(IntUnaryOperator base, int offset, int length) {
        for (int slot = JobSlots.RESIDENTS; slot < JobSlots.COUNT; slot++) {
            if (overlaps(base.applyAsInt(slot) + offset, length)) {
                return Reach.UNCHECKED;
            }
        }
        return Reach.NEVER;
    }
}
