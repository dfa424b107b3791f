package jobcon.vm.core;

import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;

/**
 * Packs an operand into an int, for the {@link FastInterpreter}. A non-negative value is the operand's
 * {@linkplain CellLayout cell}. A negative value encodes an address computed at run time: a base register, an offset
 * and an optional index.
 */
final class PackedOperand {
    /** Marks an operand that only the {@link InstructionExecutor} can handle. It is neither a cell nor a computed address. */
    static final int GENERAL = -1;

    private static final int COMPUTED = 1 << 31;
    private static final int BASE_SHIFT = 16;
    private static final int BASE_MASK = 0x1F;
    private static final int PLUS_A = 1 << 21;
    private static final int PLUS_B = 1 << 22;
    private static final int PLUS_D = 1 << 23;
    private static final int MAY_BE_ROM = 1 << 24;

    private PackedOperand() {}

    /** The cell of an operand, or {@link #GENERAL} if a word there would touch I/O, wrap, or be written to ROM. */
    static int locate(byte[] cells, int locator) {
        if (locator >= 0) {
            return locator;
        }
        int address = locator + CellLayout.wordAt(cells, CellLayout.REGISTERS + (locator >> BASE_SHIFT & BASE_MASK));
        if ((locator & (PLUS_A | PLUS_B | PLUS_D)) != 0) {
            address += (locator & PLUS_D) != 0
                    ? CellLayout.wordAt(cells, CellLayout.D)
                    : CellLayout.byteAt(cells, (locator & PLUS_A) != 0 ? CellLayout.A : CellLayout.B);
        }
        address &= 0xFFFF;
        if (address < MemoryMap.IO - 1) {
            return address;
        }
        return (locator & MAY_BE_ROM) != 0 && address >= MemoryMap.ROM && address < 0xFFFF ? address : GENERAL;
    }

    /** Packs an operand, without its auto-increment or auto-decrement. */
    static int of(Operand operand, OperandRole role, OperandSize size, byte[] cells, MemoryBus bus) {
        if (operand instanceof Operand.Value value) {
            return CellLayout.constant(cells, value.value());
        } else if (operand instanceof Operand.Reg reg) {
            boolean special = reg.register() == Register.F || (reg.register() == Register.SP && role.writes());
            return special ? GENERAL : CellLayout.of(reg.register());
        } else if (operand instanceof Operand.PostIncrement up) {
            return computedAddress(CellLayout.of(up.register()), 0, role);
        } else if (operand instanceof Operand.PreDecrement down) {
            return computedAddress(CellLayout.of(down.register()), -size.bytes(), role);
        } else if (operand instanceof Operand.Memory memory) {
            return ofMemory(memory, role, size, bus);
        }
        return GENERAL;
    }

    private static int ofMemory(Operand.Memory memory, OperandRole role, OperandSize size, MemoryBus bus) {
        Register register = memory.index();
        int index = register == null ? 0 : register == Register.A ? PLUS_A : register == Register.B ? PLUS_B : PLUS_D;
        int offset = memory.offset();
        if (memory.base() == Operand.Base.ABSOLUTE && index == 0) {
            return bus.isDirect(offset, size, role) ? offset : GENERAL;
        }
        int last = offset + size.bytes() - 1;
        int sprite = last / MemoryMap.SPRITE_SIZE;
        int base = switch (memory.base()) {
            case ABSOLUTE -> CellLayout.ZERO;
            case X -> CellLayout.X;
            case Y -> CellLayout.Y;
            case SP -> CellLayout.SP;
            case ME -> index == 0 && last < MemoryMap.WORK_AREA_SIZE ? CellLayout.ME : GENERAL;
            case SPR -> sprite < CellLayout.SPR_WORDS ? CellLayout.SPR + 2 * sprite : GENERAL;
        };
        return base == GENERAL ? GENERAL : computedAddress(base, offset, role) | index;
    }

    private static int computedAddress(int base, int offset, OperandRole role) {
        return COMPUTED
                | (role.writes() ? 0 : MAY_BE_ROM)
                | base - CellLayout.REGISTERS << BASE_SHIFT
                | offset & 0xFFFF;
    }
}
