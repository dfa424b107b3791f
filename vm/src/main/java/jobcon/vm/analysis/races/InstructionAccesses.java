package jobcon.vm.analysis.races;

/** The memory accesses of the current instruction. Only {@code xchg} writes variables twice. */
final class InstructionAccesses {
    int firstRead;
    int lastRead;
    int firstWrite;
    int lastWrite;

    /** The length of each write; 0 if there is none. */
    int length;

    private boolean hasRead;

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
}
