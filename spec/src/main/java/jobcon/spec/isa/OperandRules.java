package jobcon.spec.isa;

import jobcon.spec.isa.Operand.Base;
import org.jspecify.annotations.Nullable;

/** Checks which operands are legal in each position. The assembler reports these reasons; the CPU treats each as an illegal instruction. */
final class OperandRules {
    private static final int MAX_JOB_OFFSET = 255;

    private OperandRules() {}

    static @Nullable String problem(Instruction instruction, int index) {
        Operand operand = instruction.operands().get(index);
        OperandRole role = instruction.operation().roles().get(index);
        OperandSize size = instruction.operandSize(index);
        if (role == OperandRole.TABLE || operand instanceof Operand.Table) {
            boolean fits = role == OperandRole.TABLE
                    && operand instanceof Operand.Table table
                    && table.entries() >= 1
                    && table.entries() <= Operand.Table.MAX_ENTRIES;
            return fits ? null : "a jump table is a .table of 1 to 256 entries";
        }
        if (role == OperandRole.TARGET) {
            return operand instanceof Operand.Value ? null : "the target must be a label";
        }
        if (role == OperandRole.ADDRESS && !(operand instanceof Operand.Memory)) {
            return "only a place in memory has an address, such as [x+4] or [me.hp]";
        }
        if (operand instanceof Operand.Reg reg) {
            return registerProblem(reg.register(), size, instruction.operation());
        } else if (operand instanceof Operand.Memory memory) {
            return memoryProblem(memory);
        } else if (operand instanceof Operand.PostIncrement step) {
            return stepProblem(step.register());
        } else if (operand instanceof Operand.PreDecrement step) {
            return stepProblem(step.register());
        } else if (operand instanceof Operand.JobInfo) {
            return role.writes()
                    ? "me.slot and me.kind are read-only"
                    : size == OperandSize.WORD ? "me.slot and me.kind are bytes" : null;
        }
        return role.writes() ? "a value cannot be written to" : null;
    }

    private static @Nullable String registerProblem(Register register, OperandSize size, Operation operation) {
        if (register.size() != size) {
            return register.text() + " is a " + register.size().text() + ", but a " + size.text() + " is needed here";
        }
        boolean takesFlags = operation == Operation.MOV || operation == Operation.PUSH || operation == Operation.POP;
        return register == Register.F && !takesFlags ? "only mov, push and pop can use f" : null;
    }

    private static @Nullable String memoryProblem(Operand.Memory memory) {
        Base base = memory.base();
        Register index = memory.index();
        if (index != null && !index.canIndex()) {
            return "an index is a, b or d";
        }
        if (index != null && (base == Base.SP || base == Base.SPR)) {
            return (base == Base.SP ? "sp" : "spr") + " cannot be indexed by a register";
        }
        if ((base == Base.ME || base == Base.SPR) && memory.offset() > MAX_JOB_OFFSET) {
            return "this offset is outside the job's " + (base == Base.ME ? "work area" : "sprites");
        }
        return null;
    }

    private static @Nullable String stepProblem(Register register) {
        return register == Register.X || register == Register.Y ? null : "only x and y can step";
    }
}
