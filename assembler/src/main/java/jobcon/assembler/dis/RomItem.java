package jobcon.assembler.dis;

import java.util.List;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;

/**
 * An instruction or a run of words in the ROM. No label can point inside one. The bytes between them are plain data.
 */
sealed interface RomItem {
    int address();

    int end();

    /**
     * An instruction.
     *
     * @param asBytes whether it must be written as bytes, because its source would assemble to different bytes
     */
    record Code(DecodedInstruction decoded, boolean asBytes) implements RomItem {
        Instruction instruction() {
            return decoded.instruction();
        }

        @Override
        public int address() {
            return decoded.address();
        }

        @Override
        public int end() {
            return decoded.end();
        }
    }

    /** Words that may be addresses: a jump table, or what the source gave as {@code .word}. */
    record Words(int address, List<Integer> values, boolean table) implements RomItem {
        @Override
        public int end() {
            return address + 2 * values.size();
        }
    }
}
