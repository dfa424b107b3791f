package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.facts.BlockFacts;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Diagnostic;
import org.junit.jupiter.api.Test;

/** What the proofs tell the index, the listing and the report, and what {@code --allow} changes. */
class ProofFactsTest {
    private static final String SOURCE = """
            .macro  rest_twice
                    call    rest
                    call    rest
            .end
            .proc   rest
                    push    x
                    yield
                    pop     x
                    ret
            .end
            .proc   double, system
                    push    b
                    add     a, a
                    pop     b
                    ret
            .end
            .job    bat, sprite
                    mov     x, 0
                    push    x
                    rest_twice
                    call    double
                    exit
            .end
            .main
            @idle:  jmp     @idle
            .end
            """;

    private final Assembly refused = Assembler.assemble(SOURCE);

    @Test
    void aFailedProofStillGivesEachBlocksFacts() {
        assertThat(refused.cartridge()).isEmpty();
        SymbolIndex index = refused.symbols();
        assertThat(index.block("bat").orElseThrow().stack()).hasValue(2 + 2 + 2 + 2);
        BlockFacts rest = index.block("rest").orElseThrow();
        assertThat(rest.mayYield()).isTrue();
        assertThat(rest.changes()).hasToString("d y NZVC");
        BlockFacts system = index.block("double").orElseThrow();
        assertThat(system.stack()).hasValue(2);
        assertThat(system.systemStack()).isEqualTo(1);
        assertThat(system.needs()).hasToString("a");
    }

    @Test
    void aMacroCallsLineStandsForAllOfIt() {
        Map<Integer, LineFacts> lines = refused.symbols().linesOf(Path.of("main.asm"));
        LineFacts call = Objects.requireNonNull(lines.get(20));
        assertThat(call.cycles()).isEqualTo(5 + 5);
        assertThat(call.depth()).hasValue(2);
        assertThat(call.givesWay()).isTrue();
        assertThat(call.lost()).hasToString("d y NZVC");
        assertThat(Objects.requireNonNull(lines.get(21)).givesWay()).isFalse();
    }

    @Test
    void theListingAndTheReportShowThem() {
        assertThat(refused.listing().replaceAll(" +", " ")).contains("5 2* 7 yield", "4 2 d x y NZVC 8 pop x");
        assertThat(refused.report().replaceAll(" +", " ")).contains("8 of 16", "rest 6 - yes - d y NZVC 6");
    }

    @Test
    void allowMakesAnErrorAWarning() {
        Assembly allowed = Unproved.assemble(SOURCE);
        assertThat(allowed.cartridge()).isPresent();
        assertThat(allowed.diagnostics()).extracting(Diagnostic::severity).containsExactly(Diagnostic.Severity.WARNING);
    }
}
