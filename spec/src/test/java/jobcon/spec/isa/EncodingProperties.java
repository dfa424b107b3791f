package jobcon.spec.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class EncodingProperties {
    private static final int AT = 0x8000;

    @Property(seed = "1", tries = 20_000)
    void eachFormDecodesToTheSameInstruction(
            @ForAll("instructions") DecodedInstruction original, @ForAll InstructionEncoder.Form form) {
        byte[] bytes = InstructionEncoder.encode(original.instruction(), AT, form);

        assertThat(decode(bytes)).contains(new DecodedInstruction(original.instruction(), AT, bytes.length));
        if (form == InstructionEncoder.Form.SHORTEST) {
            assertThat(bytes.length).isLessThanOrEqualTo(original.length());
        } else {
            assertThat(bytes.length).isBetween(original.length(), Instruction.MAX_LENGTH);
        }
    }

    @Provide
    Arbitrary<DecodedInstruction> instructions() {
        return Arbitraries.randomValue(EncodingProperties::legalInstruction);
    }

    private static DecodedInstruction legalInstruction(Random random) {
        byte[] bytes = new byte[Instruction.MAX_LENGTH];
        Optional<DecodedInstruction> decoded = Optional.empty();
        while (decoded.isEmpty()) {
            random.nextBytes(bytes);
            decoded = decode(bytes);
        }
        return decoded.get();
    }

    private static Optional<DecodedInstruction> decode(byte[] bytes) {
        return InstructionDecoder.decode(address -> bytes[address - AT], AT);
    }
}
