package jobcon.assembler.dis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.assembler.dis.DisassemblyListing.Kind;
import jobcon.assembler.dis.DisassemblyListing.Line;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

class DisassemblyListingTest {
    private final Cartridge cartridge = Assembler.assemble("""
            text:   .text   "more than eight bytes"
            .proc   hidden
                    sec
                    ret
            .end
            .main
                    mov     y, text
                    mov     x, hidden
                    call    x
                    .targets hidden
            @idle:  wait
                    jmp     @idle
            .end
            """).orThrow();

    @Test
    void theLinesCoverTheRomOnce() {
        for (Cartridge each : List.of(cartridge, cartridge.stripped())) {
            int address = MemoryMap.ROM;
            for (Line line : new DisassemblyListing(each, List.of()).lines()) {
                assertThat(line.address()).isEqualTo(address);
                address += line.length();
            }
            assertThat(address).isEqualTo(MemoryMap.ROM + each.program().rom().length());
        }
    }

    @Test
    void codeThatOnlyAPointerLeadsToIsDataUntilItIsReached() {
        int hidden =
                new DisassemblyListing(cartridge, List.of()).addressOf("hidden").orElseThrow();
        assertThat(new DisassemblyListing(cartridge.stripped(), List.of()).lines())
                .noneMatch(line -> line.text().equals("sec"));
        assertThat(new DisassemblyListing(cartridge.stripped(), List.of(hidden)).lines())
                .contains(new Line(Kind.CODE, hidden, 1, "sec"));
    }
}
