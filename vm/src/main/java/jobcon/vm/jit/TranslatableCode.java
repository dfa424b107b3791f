package jobcon.vm.jit;

import java.util.Optional;
import java.util.function.IntFunction;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.TranslationPort;
import jobcon.vm.core.WaitLoops;

/** Which instructions are translated: those of the interpreter, {@code xchg}, searches for jobs, and reads of devices. */
final class TranslatableCode {
    private TranslatableCode() {}

    static boolean accepts(TranslationPort port, int address) {
        DecodedInstruction code = port.instructionAt(address);
        if (code == null || code.end() >= MemoryMap.SIZE || port.isObserved(address)) {
            return false;
        }
        Instruction instruction = code.instruction();
        if (port.isFast(address)) {
            return !isSkipped(port, code);
        }
        if (port.detail != null) {
            // A batch holds only the interpreter's instructions.
            return false;
        }
        for (int i = 0; i < instruction.operands().size(); i++) {
            if (!acceptsOperand(port, instruction, i)) {
                return false;
            }
        }
        return cannotFailAfterReading(instruction.operation());
    }

    /** Whether the instruction is in a wait loop whose rounds the interpreter skips. */
    private static boolean isSkipped(TranslationPort port, DecodedInstruction code) {
        IntFunction<Optional<DecodedInstruction>> instructions =
                address -> Optional.ofNullable(port.instructionAt(address));
        DecodedInstruction start = WaitLoops.startOf(code, instructions).orElse(code);
        return WaitLoops.includes(code, instructions)
                && port.isFast(start.address())
                && (port.detail == null
                        || (start.equals(code) && code.instruction().operation() == Operation.JMP));
    }

    /** Whether an operand is a constant address that must be accessed through its device. */
    static boolean isDevice(TranslationPort port, Instruction instruction, int index) {
        OperandRole role = instruction.operation().roles().get(index);
        return instruction.operands().get(index) instanceof Operand.Memory memory
                && memory.base() == Operand.Base.ABSOLUTE
                && memory.index() == null
                && !port.isDirect(memory.offset(), instruction.operandSize(index), role);
    }

    /** A read of a device can have a side effect, so the instruction cannot be left to the executor afterwards. */
    private static boolean cannotFailAfterReading(Operation operation) {
        return switch (operation) {
            case MOV, MOVU, MOVS, XCHG, NEXT, NEXT_KIND, NEXT_GROUP, FIND -> true;
            case DIV, MOD -> false;
            default -> FlowNode.calculates(operation);
        };
    }

    private static boolean acceptsOperand(TranslationPort port, Instruction instruction, int index) {
        Operand operand = instruction.operands().get(index);
        boolean written = instruction.operation().roles().get(index).writes();
        if (operand instanceof Operand.Reg reg) {
            return reg.register() != Register.F && !(reg.register() == Register.SP && written);
        }
        if (!(operand instanceof Operand.Memory memory)) {
            return operand instanceof Operand.Value;
        }
        int last = memory.offset() + instruction.operandSize(index).bytes() - 1;
        return switch (memory.base()) {
            case ABSOLUTE ->
                !isDevice(port, instruction, index)
                        || (!written && memory.offset() >= MemoryMap.IO && last < MemoryMap.ROM);
            case X, Y, SP -> true;
            case ME -> memory.index() == null && last < MemoryMap.WORK_AREA_SIZE;
            case SPR -> memory.index() == null;
        };
    }
}
