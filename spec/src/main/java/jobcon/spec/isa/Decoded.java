package jobcon.spec.isa;

/** An instruction as it lies in memory. */
public record Decoded(Instruction instruction, int address, int length) {
    /** The address just after it. */
    public int end() {
        return address + length;
    }

    public int cycles() {
        return instruction.cycles(length);
    }
}
