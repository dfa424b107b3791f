package jobcon.vm.core;

import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;

/** An operand of a {@link PreparedInstruction}, with its registers resolved to {@linkplain CellLayout cells}. */
final class PreparedOperand {
    enum Mode {
        /** The value is {@link #offset}. */
        CONSTANT,
        /** The register in {@link #cell}. */
        REGISTER,
        FLAGS,
        JOB_SLOT,
        JOB_KIND,
        /** Memory at the register in {@link #cell}, plus the offset and the index. */
        MEMORY,
        WORK_AREA,
        SPRITE
    }

    final Mode mode;
    final OperandSize size;
    final boolean reads;
    final boolean writes;
    final int cell;
    final int offset;
    final int indexCell;
    final OperandSize indexSize;
    /** Added to the register in {@link #cell}, after the address is computed. */
    final int step;

    PreparedOperand(Instruction instruction, int position) {
        Operand operand = instruction.operands().get(position);
        OperandRole role = instruction.operation().roles().get(position);
        Register index = operand instanceof Operand.Memory memory ? memory.index() : null;
        mode = mode(operand);
        size = operand instanceof Operand.Reg reg ? reg.register().size() : instruction.operandSize(position);
        reads = role.reads();
        writes = role.writes();
        cell = mode == Mode.FLAGS ? CellLayout.ZERO : cell(operand);
        offset = offset(operand, size);
        indexCell = index == null ? CellLayout.ZERO : CellLayout.of(index);
        indexSize = index == null ? OperandSize.BYTE : index.size();
        step = operand instanceof Operand.PostIncrement
                ? size.bytes()
                : operand instanceof Operand.PreDecrement ? -size.bytes() : 0;
    }

    private static Mode mode(Operand operand) {
        if (operand instanceof Operand.Reg reg) {
            return reg.register() == Register.F ? Mode.FLAGS : Mode.REGISTER;
        } else if (operand instanceof Operand.JobInfo) {
            return operand == Operand.JobInfo.SLOT ? Mode.JOB_SLOT : Mode.JOB_KIND;
        } else if (operand instanceof Operand.Memory memory && memory.base() == Operand.Base.ME) {
            return Mode.WORK_AREA;
        } else if (operand instanceof Operand.Memory memory && memory.base() == Operand.Base.SPR) {
            return Mode.SPRITE;
        }
        return operand.inMemory() ? Mode.MEMORY : Mode.CONSTANT;
    }

    private static int cell(Operand operand) {
        if (operand instanceof Operand.Reg reg) {
            return CellLayout.of(reg.register());
        } else if (operand instanceof Operand.PostIncrement up) {
            return CellLayout.of(up.register());
        } else if (operand instanceof Operand.PreDecrement down) {
            return CellLayout.of(down.register());
        } else if (operand instanceof Operand.Memory memory) {
            return switch (memory.base()) {
                case X -> CellLayout.X;
                case Y -> CellLayout.Y;
                case SP -> CellLayout.SP;
                case ABSOLUTE, ME, SPR -> CellLayout.ZERO;
            };
        }
        return CellLayout.ZERO;
    }

    private static int offset(Operand operand, OperandSize size) {
        if (operand instanceof Operand.Value value) {
            return value.value();
        } else if (operand instanceof Operand.Table table) {
            return table.address();
        } else if (operand instanceof Operand.Memory memory) {
            return memory.offset();
        }
        return operand instanceof Operand.PreDecrement ? -size.bytes() : 0;
    }
}
