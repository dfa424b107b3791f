package jobcon.vm.debug;

import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Sound;
import jobcon.spec.support.Hex;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;

/**
 * Applies the user's edits to memory and registers: the only way that the debugger changes a machine. Each edit is
 * atomic.
 */
final class Edits {
    private Edits() {}

    static boolean editable(int address) {
        if (address < MemoryMap.IO) {
            return address >= 0;
        }
        for (IoRegister register : IoRegister.values()) {
            int offset = address - register.address();
            if (offset >= 0
                    && offset / Sound.VOICE_SIZE < register.copies()
                    && offset % Sound.VOICE_SIZE < register.size().bytes()) {
                return register.access() == IoRegister.Access.READ_WRITE;
            }
        }
        return false;
    }

    static void apply(Machine machine, Location location, int value) throws Refusal {
        DebugPort port = machine.debugPort();
        if (location instanceof Location.InMemory memory) {
            store(port, memory, value);
        } else if (location instanceof Location.InRegister in) {
            port.setRegister(in.register(), fitted(value, in.register().size()));
        } else if (location instanceof Location.InFlag in) {
            if (value != 0 && value != 1) {
                throw new Refusal("A flag is 0 or 1.");
            }
            int bit = in.flag().bit();
            port.setRegister(Register.F, (machine.register(Register.F) & ~bit) | value * bit);
        } else if (!port.executing()) {
            throw new Refusal("The CPU is waiting, so pc cannot be changed. Take a step first.");
        } else if (port.instructionAt(value).isEmpty()) {
            throw new Refusal("There is no instruction at " + Hex.address(value) + ".");
        } else {
            port.setPc(value);
        }
    }

    private static void store(DebugPort port, Location.InMemory memory, int value) throws Refusal {
        if (!(memory.type() instanceof Type.Scalar scalar)) {
            throw new Refusal("Only a byte or a word can be edited.");
        }
        int bits = fitted(value, scalar.size());
        for (int at = memory.address(); at < memory.address() + scalar.bytes(); at++) {
            if (!editable(at)) {
                throw new Refusal(Hex.address(at) + (at >= MemoryMap.ROM ? " is in ROM." : " cannot be edited."));
            }
        }
        for (int i = 0; i < scalar.bytes(); i++) {
            port.setByte(memory.address() + i, (bits >> 8 * i) & 0xFF);
        }
    }

    private static int fitted(int value, Size size) throws Refusal {
        if (value < size.min() || value > size.mask()) {
            throw new Refusal(
                    value + " does not fit in a " + size.text() + " (" + size.min() + " to " + size.mask() + ").");
        }
        return value & size.mask();
    }
}
