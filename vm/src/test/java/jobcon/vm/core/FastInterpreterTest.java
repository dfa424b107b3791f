package jobcon.vm.core;

import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

class FastInterpreterTest {
    private static final int LARGEST_METHOD_THAT_HOTSPOT_COMPILES = 8000;

    /** The ends of memory, the system stack, the I/O page and RANDOM. */
    @ParameterizedTest
    @ValueSource(ints = {0x0000, 0x5C00, 0x5D00, 0x5F00, 0x5F07, 0x6000})
    void agreesWithTheExecutorAroundAnEdge(int edge) {
        Operand pointed = new Operand.Memory(Operand.Base.X, 0);
        for (int address = edge - 3; address <= edge + 3; address++) {
            for (OperandSize size : OperandSize.values()) {
                Operand register = reg(size == OperandSize.BYTE ? Register.A : Register.D);
                for (Operand place : List.of(pointed, at(address))) {
                    assertAgreement(address, Instruction.of(Operation.MOV, size, register, place));
                    assertAgreement(address, Instruction.of(Operation.NOT, size, place));
                }
                assertAgreement(address, Instruction.of(Operation.PUSH, size, value(-1)));
                assertAgreement(address, Instruction.of(Operation.POP, size, register));
            }
        }
    }

    @Test
    void theHotLoopIsSmallEnoughToBeCompiled() throws IOException {
        List<Integer> offsets = new ArrayList<>();
        ClassReader reader = new ClassReader(FastInterpreter.class.getName()) {
            @Override
            protected void readBytecodeInstructionOffset(int offset) {
                offsets.add(offset);
            }
        };

        reader.accept(new ClassWriter(0), 0);

        assertThat(Collections.max(offsets)).isLessThan(LARGEST_METHOD_THAT_HOTSPOT_COMPILES);
    }

    /** Runs an instruction three times, with x and sp at an address. */
    private static void assertAgreement(int address, Instruction instruction) {
        Cartridge cartridge = new Rom()
                .addWord(Operation.MOV, reg(Register.X), value(address))
                .addWord(Operation.MOV, reg(Register.SP), value(address))
                .add(instruction)
                .add(instruction)
                .add(instruction)
                .add(Operation.WAIT)
                .cartridge();
        Machine quick = new Machine(cartridge);
        Machine careful = new Machine(cartridge);
        careful.debugPort().trace(true);

        quick.runFrame(FrameInput.NONE);
        careful.runFrame(FrameInput.NONE);

        assertThat(quick.snapshot()).as("%s at %x", instruction, address).isEqualTo(careful.snapshot());
    }
}
