package jobcon.assembler;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit in one proc causes a finding in code that the edit leaves alone, whose earlier proof must not be reused. */
class IncrementalProofTest {
    private static final String PROGRAM = """
            .var buffer: byte[4]
            .main
                spawn worker
                loop
                    wait
                    dispatch
                end
            .end
            .job worker, sprite
                loop
                    call outer
                    yield
                end
            .end
            .proc outer
                mov a, 1
                mov x, buffer
                call inner
                mov [x], a
                ret
            .end
            .proc inner
                %s
                ret
            .end
            """;

    private final Assembler assembler = new Assembler();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"yield | lost-register", "push a | stack", "add x, 4 | bounds", "mov x, outer | address"})
    void findsWhatAnEditBreaksElsewhere(String statement, String code) {
        assertEquals(List.of(), codes("nop"));
        assertEquals(List.of(), codes("inc a"));
        assertEquals(List.of(code), codes(statement));
        assertEquals(Optional.empty(), assembler.fullBuildReason(false));
        assertEquals(List.of(code), codes(statement + " ; again"));
        assertEquals(List.of(), codes("nop"));
    }

    private List<String> codes(String statement) {
        Sources sources = Sources.of(Map.of("main.asm", PROGRAM.formatted(statement)));
        return assembler.assemble(Path.of("main.asm"), sources, Options.DEFAULT).diagnostics().stream()
                .map(diagnostic -> diagnostic.code())
                .distinct()
                .toList();
    }
}
