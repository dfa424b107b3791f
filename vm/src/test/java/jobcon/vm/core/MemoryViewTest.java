package jobcon.vm.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jobcon.spec.machine.IoRegister;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MemoryViewTest {
    private final Machine machine = new Machine(Programs.unproved("""
            .main
                    mov.w   [$5EFE], $8192
                    mov     [BACKDROP], $7F85
                    mov.w   [VOICE_VOLUME+2*8], $0309
            @idle:  jmp     @idle
            .end
            """));
    private final MemoryView memory = machine.memory();

    @BeforeEach
    void run() {
        machine.runFrame(new FrameInput(1, 0, false, 0, false));
    }

    @Test
    void theIoPageReadsAsZeroAndAddressesWrap() {
        assertThat(memory.wordAt(0x5EFE)).isEqualTo(0x8192);
        assertThat(memory.wordAt(0x5EFF)).isEqualTo(0x81);
        assertThat(memory.byteAt(0x1_5EFE)).isEqualTo(0x92);
    }

    @Test
    void aRegisterGivesItsOwnBytesOnly() {
        assertThat(memory.register(IoRegister.BACKDROP)).isEqualTo(0x7F85);
        assertThat(memory.register(IoRegister.VOICE_VOLUME, 2)).isEqualTo(9);
        assertThat(memory.register(IoRegister.VOICE_WAVE, 2)).isEqualTo(3);
    }

    @Test
    void ramCanBeCopiedUpToItsEnd() {
        byte[] copy = new byte[4];

        memory.copyRam(0x5EFE, copy, 1, 2);

        assertThat(copy).containsExactly(0, 0x92, 0x81, 0);
        assertThatThrownBy(() -> memory.copyRam(0x5EFE, copy, 0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
