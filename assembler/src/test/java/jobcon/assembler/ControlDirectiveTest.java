package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import jobcon.assembler.dis.Disassembler;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.NamedControl;
import org.junit.jupiter.api.Test;

class ControlDirectiveTest {
    private static final String MAIN = ".main\n@frame: wait\njmp @frame\n.end\n";

    @Test
    void namesReachTheCartridgeInOrderAndSurviveDisassembly() {
        assertNames(
                """
                .control PAD_LEFT | PAD_RIGHT, "run"
                .control JUMP, "saut \\"élevé\\"", player = both
                .control COIN | PAD_START, "join", player = 2
                JUMP = PAD_A
                """,
                new NamedControl(0x000C, 1, "run"),
                new NamedControl(0x0010, 0, "saut \"élevé\""),
                new NamedControl(0x8100, 2, "join"));
    }

    @Test
    void readingNoControlDiffersFromNamingNone() {
        assertNames(".control none\n", NamedControl.NONE);
        assertNames("");
    }

    @Test
    void oneNameMoreThanACartridgeHoldsIsRefused() {
        StringBuilder source = new StringBuilder(MAIN);
        for (int buttons = 1; buttons <= 65; buttons++) {
            source.append(".control ").append(buttons).append(", \"act\"\n");
        }
        assertThat(Assembler.assemble(source.toString()).renderDiagnostics()).containsOnlyOnce("at most 64 controls");
    }

    private static void assertNames(String lines, NamedControl... expected) {
        Cartridge cartridge = Assembler.assemble(lines + MAIN).orThrow();
        assertThat(cartridge.controls()).containsExactly(expected);
        assertThat(Assembler.assemble(Disassembler.disassemble(cartridge))
                        .orThrow()
                        .controls())
                .containsExactly(expected);
    }
}
