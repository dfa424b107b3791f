package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.dis.Disassembler;
import jobcon.spec.cart.Cartridge;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DisassemblyTest {
    static List<Path> samples() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of(""))) {
            return folders.map(folder -> folder.resolve("main.asm"))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleAssemblesAgainFromItsDisassembly(Path main) {
        Cartridge cartridge = Assembler.assemble(main).orThrow();
        for (Cartridge given : List.of(cartridge, cartridge.stripped())) {
            Cartridge again =
                    Assembler.assemble(Disassembler.disassemble(given)).orThrow();
            assertThat(again.stripped()).isEqualTo(cartridge.stripped());
        }
    }
}
