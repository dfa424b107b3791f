package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.api.Test;

class CancellationTest {
    private final Assembler assembler = new Assembler();

    @Test
    void anInterruptCancelsTheBuildAndLeavesTheAssemblerUsable() {
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(this::build).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(build().cartridge()).isPresent();
    }

    private Assembly build() {
        Sources sources = Sources.of(Map.of("main.asm", ".main\n@loop: jmp @loop\n.end\n"));
        return assembler.assemble(Path.of("main.asm"), sources, Options.DEFAULT);
    }
}
