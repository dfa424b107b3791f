package jobcon.vm.analysis.races;

import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** The memory accesses of the current instruction. Only {@code xchg} writes variables twice. */
final class InstructionAccesses {
    int firstRead;
    int lastRead;
    int firstWrite;
    int lastWrite;

    /** The length of each write; 0 if there is none. */
    int length;

    private boolean hasRead;

    /** By address: what the tracked bytes held before the write. */
    private final byte[] overwritten = new byte[MemoryMap.IO + 1];

    /** Holds the bytes written, unless they are in {@link #result}. */
    private @Nullable Machine machine;

    private int result;

    void clear() {
        hasRead = false;
        length = 0;
    }

    void read(int address) {
        firstRead = hasRead ? firstRead : address;
        lastRead = address;
        hasRead = true;
    }

    void write(int address, int bytes) {
        firstWrite = length > 0 ? firstWrite : address;
        lastWrite = address;
        length = bytes;
    }

    /** Notes what a byte holds, just before the write. */
    void overwrite(int address, int value) {
        overwritten[address] = (byte) value;
    }

    /** The instruction has run, and nothing has since. */
    void resultIsIn(Machine present) {
        machine = present;
    }

    /** A {@link #write} of one or two bytes that has already been made, with the word there before and after. */
    void writeWord(int address, int bytes, int before, int after) {
        write(address, bytes);
        if (address < MemoryMap.IO) {
            overwrite(address, before);
            overwrite(address + 1, before >> 8);
        }
        machine = null;
        result = after;
    }

    int before(int address) {
        return overwritten[address] & 0xFF;
    }

    int after(int address) {
        return machine != null ? machine.peek(address) : result >> 8 * (address - lastWrite) & 0xFF;
    }

    /** Whether the write at an address left only zeros. */
    boolean wroteZero(int address) {
        for (int at = address; at < address + length; at++) {
            if (after(at) != 0) {
                return false;
            }
        }
        return true;
    }
}
