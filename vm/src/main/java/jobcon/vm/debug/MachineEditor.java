package jobcon.vm.debug;

import java.util.Arrays;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.support.Hex;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.CommandRejectedException;
import jobcon.vm.debug.model.ValueLocation;

/**
 * Applies the user's edits to memory and registers: the only way that the debugger changes a machine. Each edit is
 * atomic.
 */
final class MachineEditor {
    private MachineEditor() {}

    static boolean editable(int address) {
        if (address < MemoryMap.IO) {
            return address >= 0;
        }
        for (IoRegister register : IoRegister.values()) {
            int offset = address - register.address();
            if (offset >= 0
                    && offset / SoundSpec.VOICE_SIZE < register.copies()
                    && offset % SoundSpec.VOICE_SIZE < register.size().bytes()) {
                return register.access() == IoRegister.Access.READ_WRITE;
            }
        }
        return false;
    }

    static void apply(Machine machine, ValueLocation location, int value) throws CommandRejectedException {
        DebugPort port = machine.debugPort();
        if (location instanceof ValueLocation.InMemory memory) {
            store(port, memory, value);
        } else if (location instanceof ValueLocation.InRegister in) {
            port.setRegister(in.register(), fitted(value, in.register().size()));
        } else if (location instanceof ValueLocation.InFlag in) {
            if (value != 0 && value != 1) {
                throw new CommandRejectedException("A flag is 0 or 1.");
            }
            int bit = in.flag().bit();
            port.setRegister(Register.F, (machine.register(Register.F) & ~bit) | value * bit);
        } else if (!port.executing()) {
            throw new CommandRejectedException("The CPU is waiting, so pc cannot be changed. Take a step first.");
        } else if (port.instructionAt(value).isEmpty()) {
            throw new CommandRejectedException("There is no instruction at " + Hex.address(value) + ".");
        } else {
            port.setPc(value);
        }
    }

    private static void store(DebugPort port, ValueLocation.InMemory memory, int value)
            throws CommandRejectedException {
        if (!(memory.type() instanceof DataType.Scalar scalar)) {
            throw new CommandRejectedException("Only a byte or a word can be edited.");
        }
        int bits = fitted(value, scalar.size());
        write(port, memory.address(), Arrays.copyOf(new byte[] {(byte) bits, (byte) (bits >> 8)}, scalar.bytes()));
    }

    static void write(DebugPort port, int address, byte[] bytes) throws CommandRejectedException {
        for (int at = address; at < address + bytes.length; at++) {
            if (!editable(at)) {
                throw new CommandRejectedException(
                        Hex.address(at) + (at >= MemoryMap.ROM ? " is in ROM." : " cannot be edited."));
            }
        }
        for (int i = 0; i < bytes.length; i++) {
            port.setByte(address + i, Byte.toUnsignedInt(bytes[i]));
        }
    }

    private static int fitted(int value, OperandSize size) throws CommandRejectedException {
        if (value < size.min() || value > size.mask()) {
            throw new CommandRejectedException(
                    value + " does not fit in a " + size.text() + " (" + size.min() + " to " + size.mask() + ").");
        }
        return value & size.mask();
    }
}
