package jobcon.vm.core;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.Graphics;
import jobcon.spec.cart.JobKind;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.Program;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.isa.Encoder;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** Builds cartridges straight from instructions, for programs that are generated rather than written. */
final class Rom {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<JobKind> kinds = new ArrayList<>();

    int main = MemoryMap.ROM;
    int vblankHandler = Program.NO_HANDLER;
    int timerHandler = Program.NO_HANDLER;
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
        return add(Instruction.of(operation, Size.BYTE, operands));
    }

    Rom addWord(Operation operation, Operand... operands) {
        return add(Instruction.of(operation, Size.WORD, operands));
    }

    Rom add(Instruction instruction) {
        return raw(Encoder.encode(instruction, here()));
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
        Program program = new Program(Bytes.of(bytes.toByteArray()), main, vblankHandler, timerHandler, order, kinds);
        return new Cartridge("", "", program, Graphics.NONE, Bytes.of(new byte[] {1, 2, 3, 4}), DebugInfo.NONE);
    }
}
