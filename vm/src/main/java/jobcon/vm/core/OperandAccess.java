package jobcon.vm.core;

import java.util.List;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Plural;

/** Resolves, reads and writes the operands of the {@link InstructionExecutor}'s current instruction, with every check. */
final class OperandAccess {
    private static final int MAX_OPERANDS = 4;

    private final Cpu cpu;
    private final JobTurn turn;
    private final JobTable table;
    private final MemoryBus bus;

    private final int[] addresses = new int[MAX_OPERANDS];
    private final int[] values = new int[MAX_OPERANDS];

    OperandAccess(Cpu cpu, JobTurn turn, JobTable table, MemoryBus bus) {
        this.cpu = cpu;
        this.turn = turn;
        this.table = table;
        this.bus = bus;
    }

    /** Resolves, auto-increments and reads each operand, from last to first. Writing the operands cannot fault afterwards. */
    void fetch(Instruction instruction) {
        List<OperandRole> roles = instruction.operation().roles();
        for (int i = roles.size() - 1; i >= 0; i--) {
            values[i] = fetch(i, instruction.operands().get(i), roles.get(i), instruction.operandSize(i));
        }
    }

    /** The value that was read; for an operand of {@code lea} or a table, its address. */
    int value(int index) {
        return values[index];
    }

    void write(Instruction instruction, int index, int value) {
        if (!(instruction.operands().get(index) instanceof Operand.Reg reg)) {
            bus.write(addresses[index], instruction.operandSize(index), value);
        } else if (reg.register() == Register.F && turn.open()) {
            cpu.alu.setFlags(value);
        } else {
            cpu.set(reg.register(), value);
        }
    }

    private int fetch(int index, Operand operand, OperandRole role, OperandSize size) {
        if (operand instanceof Operand.Value value) {
            return value.value();
        } else if (operand instanceof Operand.Reg reg) {
            if (reg.register() == Register.SP && role.writes()) {
                turn.forbid("writing sp");
            }
            return cpu.get(reg.register());
        } else if (operand instanceof Operand.Table jumps) {
            return jumps.address();
        } else if (operand instanceof Operand.JobInfo info) {
            turn.require("me.");
            return info == Operand.JobInfo.SLOT ? turn.slot : table.kind(turn.slot);
        }
        int address = address(operand, size) & 0xFFFF;
        addresses[index] = address;
        if (role.writes()) {
            MemoryBus.requireWritable(address, size.bytes());
        }
        return role.reads() ? bus.read(address, size) : address;
    }

    private int address(Operand operand, OperandSize size) {
        if (operand instanceof Operand.PostIncrement up) {
            return step(up.register(), size.bytes()) - size.bytes();
        } else if (operand instanceof Operand.PreDecrement down) {
            return step(down.register(), -size.bytes());
        }
        Operand.Memory memory = (Operand.Memory) operand;
        Register index = memory.index();
        int offset = memory.offset() + (index == null ? 0 : cpu.get(index));
        int last = offset + size.bytes() - 1;
        return offset
                + switch (memory.base()) {
                    case ABSOLUTE -> 0;
                    case X -> cpu.get(Register.X);
                    case Y -> cpu.get(Register.Y);
                    case SP -> cpu.sp();
                    case ME -> workArea(last);
                    case SPR -> sprites(last);
                };
    }

    private int step(Register register, int bytes) {
        int stepped = cpu.get(register) + bytes;
        cpu.set(register, stepped);
        return stepped;
    }

    private int workArea(int lastByte) {
        turn.require("me.");
        if (turn.sprites == 0) {
            throw new CpuFault(FaultCause.OUTSIDE_WORK_AREA, "a resident has no work area");
        }
        if (lastByte >= MemoryMap.WORK_AREA_SIZE) {
            throw new CpuFault(
                    FaultCause.OUTSIDE_WORK_AREA, "this uses byte " + lastByte + ", but a work area has bytes 0 to 31");
        }
        return JobSlots.workArea(turn.slot);
    }

    private int sprites(int lastByte) {
        turn.require("spr.");
        if (turn.sprites == 0) {
            throw new CpuFault(FaultCause.OUTSIDE_WORK_AREA, "a resident has no sprite");
        }
        int sprite = lastByte / MemoryMap.SPRITE_SIZE;
        if (sprite >= turn.sprites) {
            String has = Plural.count(turn.sprites, "sprite");
            throw new CpuFault(FaultCause.OUTSIDE_WORK_AREA, "this uses spr" + sprite + ", but the job has " + has);
        }
        return JobSlots.sprite(turn.slot);
    }
}
