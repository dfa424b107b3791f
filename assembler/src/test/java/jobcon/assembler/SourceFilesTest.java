package jobcon.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.assembler.source.Sources;
import jobcon.spec.cart.CartridgeFormat;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** However a source was saved, and wherever it lies, it gives the same cartridge and the same line numbers. */
class SourceFilesTest {
    private static final String SOURCE = """
            ; Caf\u00E9 cr\u00E8me
                    .TITLE  "Caf\u00E9"
                    .INCLUDE "parts/tick.asm"

            .MAIN
            @loop:  WAIT    TIMER           ; \u00E0 bient\u00F4t
                    INC.B   [x+ ]
                    call    tick
                    jmp     @loop
            .end
            """;
    private static final String PART = ".proc tick\n DIV a, MIN(2, 3)\n ret\n.end\n";

    @TestFactory
    Stream<DynamicTest> waysOfSaving() {
        Map<String, Function<String, byte[]>> ways = new TreeMap<>();
        ways.put("byte-order mark", text -> utf8("\uFEFF" + text));
        ways.put("CRLF", text -> utf8(text.replace("\n", "\r\n")));
        ways.put("lone CR", text -> utf8(text.replace("\n", "\r")));
        ways.put("no final newline", text -> utf8(text.stripTrailing()));
        ways.put("end-of-file mark", text -> utf8(text + "\u001A"));
        ways.put(
                "Notepad's UTF-16",
                text -> ("\uFEFF" + text.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_16LE));
        ways.put("big-endian UTF-16", text -> text.getBytes(StandardCharsets.UTF_16));
        ways.put("Windows-1252", text -> text.getBytes(Charset.forName("windows-1252")));
        ways.put("tabs", text -> utf8(text.replaceAll(" +", "\t")));
        ways.put("non-breaking spaces", text -> utf8(text.replace(' ', '\u00A0')));
        ways.put("full-width spaces", text -> utf8(text.replace(' ', '\u3000')));
        ways.put("decomposed accents", text -> utf8(Normalizer.normalize(text, Normalizer.Form.NFD)));
        ways.put("Shift JIS comments", text -> {
            String comment = new String(
                    " ; \u8868\u793A\u2026".getBytes(Charset.forName("Shift_JIS")), StandardCharsets.ISO_8859_1);
            return text.replace("\n", comment + "\u0085\n").getBytes(StandardCharsets.ISO_8859_1);
        });
        return ways.entrySet().stream()
                .map(way -> DynamicTest.dynamicTest(
                        way.getKey(), () -> assertThat(build(way.getValue())).isEqualTo(clean())));
    }

    @Test
    void turkishLocale() {
        byte[] expected = clean();
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr-TR"));
        try {
            assertThat(clean()).isEqualTo(expected);
            assertThat(Assembler.assemble(SOURCE.replace("parts", "absent")).renderDiagnostics())
                    .contains("error: cannot find");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void oddFolder(@TempDir Path temp) throws IOException {
        boolean unicodePaths = Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('\u904A');
        Path folder = temp.resolve("my game #1 100%20" + (unicodePaths ? " \u904A\u00E9" : ""));
        Files.createDirectories(folder.resolve("parts"));
        Files.writeString(folder.resolve("main.asm"), SOURCE);
        Files.writeString(folder.resolve("parts/tick.asm"), PART);
        assertThat(CartridgeFormat.encode(
                        Assembler.assemble(folder.resolve("main.asm")).orThrow()))
                .isEqualTo(clean());
    }

    @Test
    void aFileThatIsNotTextGivesOneError() {
        Sources sources = Sources.none().with(Map.of(Path.of("game.cart"), clean()));
        assertThat(new Assembler()
                        .assemble(Path.of("game.cart"), sources, Options.DEFAULT)
                        .renderDiagnostics())
                .isEqualTo("game.cart: error: game.cart is not a text file [file]\n");
    }

    @Test
    void theCaretFollowsWideCharactersAndControlsAreNotEchoed() {
        assertThat(Assembler.assemble(".main\n.print \"\u904A\uD83D\uDC7E\", z ; \u001B[2J\n.end")
                        .renderDiagnostics())
                .contains(".print \"\u904A\uD83D\uDC7E\", z ; ?[2J\n" + " ".repeat(14) + "^\n");
    }

    private static byte[] clean() {
        return build(SourceFilesTest::utf8);
    }

    private static byte[] build(Function<String, byte[]> save) {
        Sources sources = Sources.none()
                .with(Map.of(Path.of("main.asm"), save.apply(SOURCE), Path.of("parts/tick.asm"), save.apply(PART)));
        return CartridgeFormat.encode(new Assembler()
                .assemble(Path.of("main.asm"), sources, Options.DEFAULT)
                .orThrow());
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
