package jobcon.ide.service.playtest.findings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import jobcon.assembler.Assembler;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.vm.core.SourcePaths;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    private static final String SOURCE = """
            .include "std/pad.asm"
            .proc   bonus
                    nop
                    ret
            .end
            .main
            @frame: call    read_pads
                    call    bonus
                    ; A comment does not end a gap.
                    nop
                    wait
                    jmp     @frame
            .end
            """;

    @Test
    void gapsAreRangesWithinABlockAndTheLibraryDoesNotCount(@TempDir Path folder) throws IOException {
        Path main = Files.writeString(folder.resolve("main.asm"), SOURCE);
        DebugInfo info = Assembler.assemble(main).cartridge().orElseThrow().debugInfo();
        BitSet executed = new BitSet();
        for (StatementSpan span : info.instructions()) {
            int line = span.origins().get(0).line();
            executed.set(span.address(), span.isLibrary() || line == 7 || line == 11);
        }

        Coverage coverage = Coverage.of(info, executed);

        assertThat(coverage.covered()).isEqualTo(2);
        assertThat(coverage.total()).isEqualTo(7);
        assertThat(coverage.unreachedText(SourcePaths.AS_RECORDED))
                .isEqualTo("  main.asm:3 in bonus: 3-4\n  main.asm:8 in main: 8-10, 12\n");
        assertThat(coverage.lines(main).toLcov()).contains("DA:4,0\nDA:7,1\nDA:8,0\n", "LF:7\nLH:2\n");
    }
}
