package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import jobcon.assembler.facts.BlockFacts;
import jobcon.assembler.facts.LineFacts;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
        assertThat(call.mayYield()).isTrue();
        assertThat(call.lost()).hasToString("d y NZVC");
        assertThat(Objects.requireNonNull(lines.get(21)).mayYield()).isFalse();
    }

    @Test
    void eachLineHasItsDepthAndAMacrosBodyStandsForItsFirstCall() {
        Map<Integer, LineFacts> lines = Assembler.assemble("""
                .macro  grow
                        push    x
                .end
                .main
                        grow
                        grow
                        mov     sp, x
                @idle:  jmp     @idle
                        yield
                .end
                """).symbols().linesOf(Path.of("main.asm"));

        assertThat(Stream.of(2, 5, 6, 7, 8, 9).map(lines::get))
                .extracting(line -> line.depth().orElse(-1), LineFacts::mayYield)
                .containsExactly(
                        tuple(0, false),
                        tuple(0, false),
                        tuple(2, false),
                        tuple(4, false),
                        tuple(-1, false),
                        tuple(-1, true));
        assertThat(lines.get(2).cycles()).isEqualTo(4);
        assertThat(lines.get(2).address()).isEqualTo(lines.get(5).address());
    }

    /** Each row is a proc's lines, the bytes that it costs a job, what it needs and what it changes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            push x / pop x / ret            | 4 | ''  | ''
            mov a, b / ret                  | 2 | ''  | a
            xchg x, y / ret                 | 2 | ''  | x y
            adc a, [x+] / ret               | 2 | a x C | a x NZVC
            push f / cmp y, 1 / pop f / ret | 3 | y   | ''
            next / ret                      | 2 | a   | a x y C
            mov b, [sp+2] / sec / ret       | 2 | ''  | b C
            bcs @set / ret / @set: inc y / ret | 2 | y C | y NZV
            """)
    void aProcIsSummedUp(String lines, int stack, String needs, String changes) {
        String source =
                ".proc it\n%s\n.end\n.main\n@idle: call it\njmp @idle\n.end\n".formatted(lines.replace(" / ", "\n"));

        BlockFacts facts = Assembler.assemble(source).symbols().block("it").orElseThrow();

        assertThat(facts.stack()).hasValue(stack);
        assertThat(facts.needs()).hasToString(needs);
        assertThat(facts.changes()).hasToString(changes);
    }

    @Test
    void aStackHasNoBoundWhereTheProofsLoseTrack() {
        SymbolIndex index = Assembler.assemble("""
                .job    idle, resident
                        exit
                .end
                .job    blind, resident
                        call    [0]
                        exit
                .end
                .job    uneven, resident
                @again: push.b  0
                        yield
                        jmp     @again
                .end
                .job    underflows, resident
                        pop     a
                        exit
                .end
                .job    falls_out, resident
                        nop
                .end
                .job    empty, resident
                .end
                .interrupt timer
                        mov     sp, x
                        reti
                .end
                .main
                        push    a
                @idle:  jmp     @idle
                .end
                """).symbols();

        assertThat(index.blocks().stream().filter(block -> block.stack().isPresent()))
                .extracting(BlockFacts::name, block -> block.stack().getAsInt())
                .containsExactlyInAnyOrder(tuple("idle", 2), tuple("main", 1));
        assertThat(index.blocks()).hasSize(8);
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
