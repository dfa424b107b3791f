package jobcon.assembler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.CartridgeFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which edits are built incrementally, and the cases in which a block must not see the finished program. */
class IncrementalEditTest {
    private static final Path MAIN = Path.of("main.asm");
    private static final String PROGRAM = """
            SPEED = 2
            DOUBLE = 2 * SPEED
            ROWS = 3
            .macro bump amount
                .if amount == 4
                    inc b
                .else
                    add a, amount
                .end
            .end
            .main
                nop
                bump 1
                bump 4
                bump DOUBLE
                call step
                spawn walker
                loop
                    wait
                    dispatch
                end
            .end
            .proc step
            LIMIT = 9
            .var @calls: byte
                inc [@calls]
                dec x
                bump LIMIT
                ret
            .end
            .job walker, sprite
            .var pace: byte
                inc [me.pace]
                exit
            .end
            LATER = 1
            .repeat ROWS
                .byte 7
            .end
            .effect beep, "c d e"
            .macro below
                clr a
            .end
            """;

    private final Assembler assembler = new Assembler();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nop           | inc a / inc a                   | true
            nop           | mov a,                          | true
            nop           | mvo a, 1                        | true
            nop           | if a == 1                       | true
            nop           | .if defined(LATER) / inc a / .end | true
            nop           | .repeat LATER / inc a / .end    | true
            nop           | bump LATER + 3                  | true
            nop           | below                           | false
            nop           | again:                          | false
            SPEED = 2     | ; fast / SPEED = 2              | true
            SPEED = 2     | SPEED = LATER                   | true
            SPEED = 2     | SPEED = 3                       | true
            SPEED = 2     | SPEED = NOTHING                 | true
            ROWS = 3      | ROWS = 4                        | false
            inc b         | inc b / inc b                   | true
            dec x         | dec x / dec y                   | true
            LIMIT = 9     | LIMIT = 4                       | false
            inc [me.pace] | dec [me.pace] / nop             | true
            pace: byte    | pace: word                      | false
            nop           | .repeat 60000 / .repeat 9 / .end / .end | false
            """)
    void anEditAndItsUndoGiveTheResultsOfABuildFromNothing(String before, String after, boolean incremental) {
        build(assembler, PROGRAM).orThrow();
        String edited = PROGRAM.replace(before, after.replace(" / ", "\n"));
        assertEquals(describe(build(new Assembler(), edited)), describe(build(assembler, edited)));
        assertEquals(incremental, assembler.fullBuildReason(false).isEmpty());
        assertEquals(describe(build(new Assembler(), PROGRAM)), describe(build(assembler, PROGRAM)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .main / if a == LATR / end / wait / .end / LATER = 1   | .main  | ; moved / .main
            N = 1 / .macro make at / .proc p / at: / .if N / nop / .end / ret / .end / .end / make @in / .main / call @in / .end | N = 1 | N = 0
            .macro count / .var @n: byte / inc [@n] / .end / .main / count / nop / count / wait / .end | nop | inc a
            """)
    void aSmallProgramIsRebuiltAsFromNothing(String lines, String before, String after) {
        build(assembler, lines.replace(" / ", "\n"));
        String edited = lines.replace(before, after).replace(" / ", "\n");
        Assembly expected = build(new Assembler(), edited);
        Assembly rebuilt = build(assembler, edited);
        assertEquals(expected.diagnostics().toString(), rebuilt.diagnostics().toString());
        assertEquals(describe(expected), describe(rebuilt));
    }

    @Test
    void theGameDoesNotGetTheFirstVariableOfItsTests() {
        String game = ".include \"std/map.asm\"\n.main\nloop\nwait\nend\n.end\n";
        String tests = ".var own: word\n.test \"copies\"\nmov [own], [map_width]\n.end\n";
        Sources sources = Sources.of(Map.of("main.asm", game, "tests/copy.asm", tests));
        TestAssembly first = assembler.assembleTests(MAIN, sources, Options.DEFAULT);
        TestAssembly second = assembler.assembleTests(MAIN, sources, Options.DEFAULT);
        assertEquals(Optional.empty(), assembler.fullBuildReason(true));
        assertEquals(
                first.images().get(0).debugInfo().variables(),
                second.images().get(0).debugInfo().variables());
    }

    @Test
    void anEarlierBuildKeepsItsResults() {
        Assembly first = build(assembler, PROGRAM);
        build(assembler, "\n" + PROGRAM.replace("nop", "inc a\ninc a"));
        assertEquals(Optional.empty(), assembler.fullBuildReason(false));
        assertEquals(describe(build(new Assembler(), PROGRAM)), describe(first));
    }

    @Test
    void aCancelledBuildLeavesTheExpansionUsable() {
        build(assembler, PROGRAM);
        Sources edited = Sources.of(Map.of("main.asm", PROGRAM.replace("dec x", "dec y")));
        assertThrows(CancellationException.class, () -> {
            Thread.currentThread().interrupt();
            try {
                assembler.assemble(MAIN, edited, Options.DEFAULT);
            } finally {
                Thread.interrupted();
            }
        });
        String next = PROGRAM.replace("nop", "inc a");
        assertEquals(describe(build(new Assembler(), next)), describe(build(assembler, next)));
        assertEquals(Optional.empty(), assembler.fullBuildReason(false));
    }

    private static Assembly build(Assembler assembler, String source) {
        return assembler.assemble(MAIN, Sources.of(Map.of("main.asm", source)), Options.DEFAULT);
    }

    private static List<Object> describe(Assembly build) {
        return List.of(
                build.renderDiagnostics(),
                build.cartridge().map(CartridgeFormat::encode).map(Arrays::toString),
                build.listing(),
                build.symbols().entries().toString(),
                build.assetLayout(),
                build.scores().stream().map(CompiledSound::tracks).toList().toString());
    }
}
