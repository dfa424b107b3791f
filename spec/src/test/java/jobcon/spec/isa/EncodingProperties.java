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
    void eachFormDecodesToTheSameInstruction(@ForAll("instructions") Decoded original, @ForAll Encoder.Form form) {
        byte[] bytes = Encoder.encode(original.instruction(), AT, form);

        assertThat(decode(bytes)).contains(new Decoded(original.instruction(), AT, bytes.length));
        if (form == Encoder.Form.SHORTEST) {
            assertThat(bytes.length).isLessThanOrEqualTo(original.length());
        } else {
            assertThat(bytes.length).isBetween(original.length(), Instruction.MAX_LENGTH);
        }
    }

    @Provide
    Arbitrary<Decoded> instructions() {
        return Arbitraries.randomValue(EncodingProperties::legalInstruction);
    }

    private static Decoded legalInstruction(Random random) {
        byte[] bytes = new byte[Instruction.MAX_LENGTH];
        Optional<Decoded> decoded = Optional.empty();
        while (decoded.isEmpty()) {
            random.nextBytes(bytes);
            decoded = decode(bytes);
        }
        return decoded.get();
    }

    private static Optional<Decoded> decode(byte[] bytes) {
        return Decoder.decode(address -> bytes[address - AT], AT);
    }
}
