package jobcon.vm.core;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.CartridgeProgram;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.InstructionEncoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** Builds cartridges straight from instructions, for programs that are generated rather than written. */
final class Rom {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<JobKind> kinds = new ArrayList<>();

    int main = MemoryMap.ROM;
    int vblankHandler = CartridgeProgram.NO_HANDLER;
    int timerHandler = CartridgeProgram.NO_HANDLER;
    JobOrder order = JobOrder.SLOT;

    static Operand value(int value) {
        return new Operand.Value(value);
    }

    static Operand reg(Register register) {
        return new Operand.Reg(register);
    }

    static Operand at(int address) {
        return new Operand.Memory(Operand.Base.ABSOLUTE, address);
    }

    static Operand at(IoRegister register) {
        return at(register.address());
    }

    int here() {
        return MemoryMap.ROM + bytes.size();
    }

    Rom add(Operation operation, Operand... operands) {
        return add(Instruction.of(operation, OperandSize.BYTE, operands));
    }

    Rom addWord(Operation operation, Operand... operands) {
        return add(Instruction.of(operation, OperandSize.WORD, operands));
    }

    Rom add(Instruction instruction) {
        return raw(InstructionEncoder.encode(instruction, here()));
    }

    Rom raw(byte[] more) {
        bytes.writeBytes(more);
        return this;
    }

    /** Starts the next kind of job here. */
    Rom kind(int sprites, int group) {
        kinds.add(new JobKind(kinds.size(), here(), sprites, group));
        return this;
    }

    Cartridge cartridge() {
        CartridgeProgram program = new CartridgeProgram(
                ImmutableBytes.of(bytes.toByteArray()), main, vblankHandler, timerHandler, order, kinds);
        return new Cartridge(
                "", "", program, CartridgeGraphics.NONE, ImmutableBytes.of(new byte[] {1, 2, 3, 4}), DebugInfo.NONE);
    }
}
