package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.api.Test;

/** Each limit admits its stated figure, and gives one located error just past it. */
class LimitsTest {
    private static final String MAIN = ".main\n@idle: jmp @idle\n.end\n";
    private static final int MIB = 1 << 20;

    @Test
    void blockDepth() {
        builds(Assembler.assemble(MAIN + ".if 1\n".repeat(64) + ".end\n".repeat(64)));
        stops(Assembler.assemble(MAIN + ".if 1\n".repeat(50_000)), "nested more than 64 deep");
    }

    @Test
    void macroDepth() {
        builds(Assembler.assemble(macroChain(64, "p")));
        stops(Assembler.assemble(macroChain(65, "p")), "nested more than 64 deep");
        stops(Assembler.assemble(MAIN + ".macro m\nm\nm\n.end\nm"), "nested more than 64 deep");
    }

    @Test
    void includeDepth() {
        builds(includeChain(32, ""));
        stops(includeChain(33, ""), "includes are nested more than 32 deep");
    }

    @Test
    void expressionDepth() {
        builds(Assembler.assemble(MAIN + "N = " + "(".repeat(255) + "1" + ")".repeat(255)));
        for (String deep : List.of(
                "(".repeat(256) + "1" + ")".repeat(256),
                "(".repeat(90_000),
                "-".repeat(90_000) + "1",
                "1" + "+1".repeat(90_000),
                "p" + ".q".repeat(90_000))) {
            stops(Assembler.assemble(MAIN + "N = " + deep), "256 levels deep");
        }
        stops(Assembler.assemble(macroChain(30, "-".repeat(10) + "p")), "256 levels deep");
    }

    @Test
    void repeatCount() {
        builds(Assembler.assemble(MAIN + ".repeat 65536\n.end"));
        stops(Assembler.assemble(MAIN + ".repeat 65537\n.end"), "0 to 65,536");
    }

    @Test
    void statements() {
        builds(Assembler.assemble(MAIN + ".repeat 3\n.repeat 65536\n.end\n.end"));
        stops(Assembler.assemble(MAIN + ".repeat 65536\n.repeat 65536\n.end\n.end"), "200,000 statements");
        stops(Assembler.assemble(MAIN + ".if 0\n" + "nop\n".repeat(200_000) + ".end"), "200,000 statements");
    }

    @Test
    void tokens() {
        stops(Assembler.assemble(macroChain(60, "p + p")), "2,000,000 tokens");
        stops(Assembler.assemble(MAIN + ".repeat 3000\n.print \"" + "w".repeat(1000) + "\"\n.end"), "2,000,000 tokens");
        stops(Assembler.assemble(MAIN + ".byte 0" + ",0".repeat(100_000)), "200,000 tokens");
    }

    @Test
    void aFullDataRomMayBeWrittenOut() {
        String block = ".data @b\n" + (".byte 1" + ",1".repeat(63) + "\n").repeat(1024) + ".end\n";
        Assembly assembly = Assembler.assemble(MAIN + ".repeat 16\n" + block + ".end");
        assertThat(assembly.orThrow().dataRom().length()).isEqualTo(MIB);
    }

    @Test
    void sourceSize() {
        builds(Assembler.assemble(MAIN + ";".repeat(4 * MIB - MAIN.length())));
        assertThat(Assembler.assemble(";".repeat(4 * MIB + 1)).renderDiagnostics())
                .isEqualTo("main.asm: error: cannot read this file: it is larger than the limit of 4 MiB [limit]\n");
        stops(includeChain(8, ";".repeat(4 * MIB - 100) + "\n", ";".repeat(1000)), "more than 32 MiB");
    }

    @Test
    void binaryFileSize() {
        Sources sources = Sources.of(Map.of("main.asm", MAIN + ".incbin \"big\", 0, 1"))
                .with(Map.of(Path.of("big"), new byte[16 * MIB + 1]));
        stops(new Assembler().assemble(Path.of("main.asm"), sources, Options.DEFAULT), "16 MiB");
    }

    @Test
    void chainsOfDefinitions() {
        builds(Assembler.assemble(
                MAIN + lines(5_000, i -> "C" + i + " = C" + (i + 1) + " + C" + (i + 1)) + "C5000 = 0"));
        Assembly endless =
                Assembler.assemble(MAIN + lines(60_000, i -> "C" + i + " = C" + (i + 1) + " + 1") + "C60000 = 0");
        assertThat(endless.diagnostics()).extracting(Diagnostic::code).containsOnly("limit");
        stops(
                Assembler.assemble(MAIN + ".struct s0\n.var v: byte\n.end\n"
                        + lines(70, i -> ".struct s" + (i + 1) + "\n.var v: s" + i + "\n.end")),
                "types are nested");
    }

    @Test
    void titleLength() {
        builds(Assembler.assemble(MAIN + ".title \"" + "\uD83D\uDC7E".repeat(255) + "\""));
        stops(Assembler.assemble(MAIN + ".title \"" + "t".repeat(256) + "\""), "at most 255 characters");
    }

    @Test
    void errors() {
        List<Diagnostic> errors = Assembler.assemble(MAIN + "?\n".repeat(5_000)).diagnostics();
        assertThat(errors).hasSize(1_001);
        assertThat(errors.get(1_000).message()).isEqualTo("stopping after 1,000 errors");
    }

    @Test
    void jobKinds() {
        assertThat(Assembler.assemble(MAIN + ".repeat 256\n.job @j, sprite\nexit\n.end\n.end")
                        .orThrow()
                        .program()
                        .kinds())
                .hasSize(256);
        assertThat(Assembler.assemble(MAIN + ".repeat 257\n.job @j, sprite\nexit\n.end\n.end")
                        .diagnostics())
                .extracting(Diagnostic::code)
                .containsExactly("full");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(Collectors.joining());
    }

    /** Macros that each pass an argument to the next. */
    private static String macroChain(int depth, String argument) {
        return MAIN + ".macro m0 p\n.word p\n.end\n"
                + lines(depth - 1, i -> ".macro m" + (i + 1) + " p\nm" + i + " " + argument + "\n.end")
                + "m" + (depth - 1) + " 0";
    }

    private static Assembly includeChain(int depth, String padding) {
        return includeChain(depth, padding, "");
    }

    private static Assembly includeChain(int depth, String padding, String last) {
        Map<String, String> files = new HashMap<>(Map.of("f" + depth, MAIN + last));
        IntStream.range(0, depth).forEach(i -> files.put("f" + i, padding + ".include \"f" + (i + 1) + "\""));
        return new Assembler().assemble(Path.of("f0"), Sources.of(files), Options.DEFAULT);
    }

    private static void builds(Assembly assembly) {
        assertThat(assembly.renderDiagnostics()).isEmpty();
    }

    private static void stops(Assembly assembly, String words) {
        assertThat(assembly.diagnostics().stream().filter(Diagnostic::isError))
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.message()).contains(words);
                    assertThat(error.code()).isEqualTo("limit");
                    assertThat(error.location().line()).isPositive();
                    assertThat(error.render().length()).isLessThan(8_000);
                });
    }
}
