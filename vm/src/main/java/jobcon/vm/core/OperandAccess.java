package jobcon.vm.core;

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
    void fetch(PreparedOperand[] operands) {
        for (int i = operands.length - 1; i >= 0; i--) {
            values[i] = fetch(i, operands[i]);
        }
    }

    /** The value that was read; for an operand of {@code lea} or a table, its address. */
    int value(int index) {
        return values[index];
    }

    void write(PreparedInstruction instruction, int index, int value) {
        PreparedOperand operand = instruction.operands[index];
        if (operand.mode == PreparedOperand.Mode.REGISTER) {
            CellLayout.set(cpu.cells, operand.cell, operand.size, value);
        } else if (operand.mode != PreparedOperand.Mode.FLAGS) {
            bus.write(addresses[index], operand.size, value);
        } else if (turn.open()) {
            cpu.alu.setFlags(value);
        } else {
            cpu.set(Register.F, value);
        }
    }

    private int fetch(int index, PreparedOperand operand) {
        return switch (operand.mode) {
            case CONSTANT -> operand.offset;
            case REGISTER -> {
                if (operand.cell == CellLayout.SP && operand.writes) {
                    turn.forbid("writing sp");
                }
                yield CellLayout.get(cpu.cells, operand.cell, operand.size);
            }
            case FLAGS -> cpu.get(Register.F);
            case JOB_SLOT, JOB_KIND -> {
                turn.require("me.");
                yield operand.mode == PreparedOperand.Mode.JOB_SLOT ? turn.slot : table.kind(turn.slot);
            }
            case MEMORY, WORK_AREA, SPRITE -> fetchMemory(index, operand);
        };
    }

    private int fetchMemory(int index, PreparedOperand operand) {
        int offset = operand.offset + CellLayout.get(cpu.cells, operand.indexCell, operand.indexSize);
        int address = base(operand, offset + operand.size.bytes() - 1) + offset & 0xFFFF;
        addresses[index] = address;
        if (operand.writes) {
            MemoryBus.requireWritable(address, operand.size.bytes());
        }
        return operand.reads ? bus.read(address, operand.size) : address;
    }

    private int base(PreparedOperand operand, int lastByte) {
        if (operand.mode != PreparedOperand.Mode.MEMORY) {
            return operand.mode == PreparedOperand.Mode.WORK_AREA ? workArea(lastByte) : sprites(lastByte);
        }
        int base = CellLayout.wordAt(cpu.cells, operand.cell);
        if (operand.step != 0) {
            CellLayout.setWord(cpu.cells, operand.cell, base + operand.step);
        }
        return base;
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
