package jobcon.spec.isa;

import static jobcon.spec.isa.OperandSize.BYTE;
import static jobcon.spec.isa.OperandSize.WORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.isa.Operand.Base;
import jobcon.spec.isa.Operand.Memory;
import jobcon.spec.isa.Operand.Reg;
import jobcon.spec.isa.Operand.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bytes and cycles worked out from the manual's CPU page. */
class EncodingTest {
    private static final int AT = 0x6100;
    private static final Operand A = new Reg(Register.A);
    private static final Operand X = new Reg(Register.X);

    static Stream<Arguments> examples() {
        return Stream.of(
                example("025005", 3, Operation.MOV, BYTE, A, new Value(5)),
                example("02504F", 3, Operation.MOV, BYTE, A, new Value(255)),
                example("035358FF", 4, Operation.MOV, WORD, X, new Value(255)),
                example("035359EFFF", 5, Operation.MOV, WORD, X, new Value(-17)),
                example("21C060", 9, Operation.ADD, WORD, new Memory(Base.SPR, 0), new Memory(Base.ME, 0)),
                example("0250FFFF", 5, Operation.MOV, BYTE, A, new Memory(Base.ABSOLUTE, 0x07FF)),
                example("02505D0008", 6, Operation.MOV, BYTE, A, new Memory(Base.ABSOLUTE, 0x0800)),
                example("02505C04", 5, Operation.MOV, BYTE, A, new Memory(Base.ABSOLUTE, 0x5F04)),
                example("0250D87F", 5, Operation.MOV, BYTE, A, new Memory(Base.X, -1)),
                example("0250EF0070", 6, Operation.MOV, BYTE, A, new Memory(Base.ABSOLUTE, 0x7000, Register.B)),
                example("0753", 4, Operation.PUSH, WORD, X),
                example("607F", 2, Operation.BEQ, BYTE, new Value(AT + 129)),
                example("618261", 3, Operation.BEQ, BYTE, new Value(AT + 130)),
                example("8080", 2, Operation.JMP, BYTE, new Value(AT - 126)),
                example("840061", 5, Operation.CALL, BYTE, new Value(AT)),
                example("860070FF50", 9, Operation.CALL_TABLE, BYTE, new Operand.Table(0x7000, 256), A));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void encodesAndDecodes(String hex, int cycles, Instruction instruction) {
        assertThat(HexFormat.of().withUpperCase().formatHex(InstructionEncoder.encode(instruction, AT)))
                .isEqualTo(hex);
        DecodedInstruction decoded = decode(hex, AT).orElseThrow();
        assertThat(decoded).isEqualTo(new DecodedInstruction(instruction, AT, hex.length() / 2));
        assertThat(decoded.cycles()).isEqualTo(cycles);
    }

    @ParameterizedTest
    @ValueSource(strings = {"00", "FF", "025057", "025053", "020505", "205601", "025E01", "03535F", "1253DE", "125305"})
    void refusesIllegalBytes(String hex) {
        assertThat(decode(hex, AT)).isEmpty();
    }

    @Test
    void refusesAnInstructionThatRunsOffTheEnd() {
        assertThat(decode("025005", 0xFFFD)).isPresent();
        assertThat(decode("025005", 0xFFFE)).isEmpty();
    }

    @Test
    void noTwoRowsShareACode() {
        assertThat(Stream.of(Operation.values())
                        .flatMap(operation -> operation.sized() || operation.hasShortForm()
                                ? Stream.of(operation.opcode(), operation.opcode() + 1)
                                : Stream.of(operation.opcode())))
                .doesNotHaveDuplicates();
        assertThat(AddressingMode.ALL.stream()
                        .flatMapToInt(mode -> IntStream.range(mode.first(), mode.first() + mode.count())))
                .doesNotHaveDuplicates()
                .isSorted();
    }

    private static Arguments example(
            String hex, int cycles, Operation operation, OperandSize size, Operand... operands) {
        return Arguments.of(hex, cycles, Instruction.of(operation, size, operands));
    }

    private static Optional<DecodedInstruction> decode(String hex, int at) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        return InstructionDecoder.decode(address -> address - at < bytes.length ? bytes[address - at] : 0, at);
    }
}
