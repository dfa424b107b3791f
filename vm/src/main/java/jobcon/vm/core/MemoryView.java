package jobcon.vm.core;

import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SoundSpec;

/** A live, read-only view of memory for the video and sound hardware. The I/O page reads as 0. */
public final class MemoryView {
    private final byte[] cells;

    MemoryView(byte[] cells) {
        this.cells = cells;
    }

    /** The unsigned byte at an address. The address wraps. */
    public int byteAt(int address) {
        return (address & 0xFF00) == MemoryMap.IO ? 0 : cells[address & 0xFFFF] & 0xFF;
    }

    public int wordAt(int address) {
        return byteAt(address) | byteAt(address + 1) << 8;
    }

    /** A faster {@link #wordAt}, for a word below the I/O page. */
    public int ramWordAt(int address) {
        return CellLayout.wordAt(cells, address);
    }

    /** Copies a range of RAM, which must end below the I/O page. */
    public void copyRam(int address, byte[] destination, int at, int length) {
        if (address + length > MemoryMap.IO) {
            throw new IndexOutOfBoundsException("RAM ends at " + MemoryMap.IO);
        }
        System.arraycopy(cells, address, destination, at, length);
    }

    /** What was last written to a video or sound register, unsigned. */
    public int register(IoRegister register) {
        return register(register, 0);
    }

    /** The value last written to one voice's copy of a VOICE_ register, unsigned. */
    public int register(IoRegister register, int voice) {
        int address = register.address() + voice * SoundSpec.VOICE_SIZE;
        return (cells[address] & 0xFF | cells[address + 1] << 8)
                & register.size().mask();
    }
}
