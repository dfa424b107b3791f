package jobcon.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jobcon.assembler.Assembler;
import jobcon.assembler.dis.Disassembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.cart.FormatException;
import jobcon.spec.machine.MachineRevision;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which revision of the machine a program gets, and what differs between them. */
class RevisionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nop                              |                                         | ONE
            mov.w [$5F4C], $8000             |                                         | ONE
            mov d, PALETTE_OPAQUE            | PALETTE_OPAQUE = 3                      | ONE
            nop                              | .proc unused ~ .machine 2 ~ ret ~ .end  | ONE
            call used                        | .proc used ~ .machine 2 ~ ret ~ .end    | TWO
            mov [LAYER1_SPARE_ROW], 1        |                                         | TWO
            mov [PALETTES], PAPER            | PAPER = PALETTE_OPAQUE + 31             | TWO
            .machine 1                       | .machine 2                              | TWO
            .machine last > 0 ? 2 : 1        | last: .byte 0                           | TWO
            show_cells $6000, 8, 33          | .include "std/map.asm"                  | ONE
            show_cells $6000, 8, 33          | .include "std/camera.asm"               | TWO
            show_cells $6000, 99, 32 ~ call camera_to | .include "std/camera.asm"      | ONE
            show_cells $6000, 8, d ~ call camera_to   | .include "std/camera.asm"      | TWO
            """)
    void aProgramGetsTheEarliestThatWillDoAndKeepsItInItsFileAndItsDisassembly(
            String code, String more, MachineRevision expected) throws FormatException {
        Cartridge cartridge = build(code, more == null ? "" : more).stripped();
        byte[] file = CartridgeFormat.encode(cartridge);

        assertThat(cartridge.revision()).isEqualTo(expected);
        assertThat(new String(file, ISO_8859_1).contains("MACH\1")).isEqualTo(expected != MachineRevision.ONE);
        assertThat(CartridgeFormat.decode(file)).isEqualTo(cartridge);
        assertThat(Assembler.assemble(Disassembler.disassemble(cartridge))
                        .orThrow()
                        .stripped())
                .isEqualTo(cartridge);
    }

    @Test
    void aRevisionThatDoesNotExistIsRefused() {
        assertThatThrownBy(() -> build("nop", ".machine 3")).hasMessageContaining("a revision of the machine");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 000000", "2, 77, 0000FF"})
    void reservedRegistersAndBitsHaveAMeaningOnlyInTheLaterRevision(int revision, int readBack, String corner) {
        Machine machine = new Machine(build(
                "mov.w [$5F4C], 77 ~ mov.w [0], [$5F4C] ~ mov [PALETTES], $801F ~ mov [LAYER1], ' '",
                ".machine " + revision));
        machine.runFrame(FrameInput.NONE);
        int[] pixels = new Renderer(machine).render();

        assertThat(machine.peekWord(0)).isEqualTo(readBack);
        assertThat(pixels[7] & 0xFFFFFF).isEqualTo(Integer.parseInt(corner, 16));
        assertThat(pixels[8] & 0xFFFFFF).as("an empty cell shows the backdrop").isZero();
    }

    private static Cartridge build(String code, String more) {
        String source = more + " ~ .main ~ " + code + " ~ @idle: wait ~ jmp @idle ~ .end";
        return Assembler.assemble(source.replace(" ~ ", "\n") + "\n").orThrow();
    }
}
