package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Locale;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary("text")
class LibraryTextTest {
    private static final int LAYER1 = MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            print 2, 3, "HI there"                 | 2  | HI there | 0
            print 2, 3, "A", 15                    | 2  | A        | 15
            print_centred 3, "FOUR", 9             | 14 | FOUR     | 9
            print_number 2, 3, 42                  | 2  | `   42`  | 0
            print_number 2, 3, d, 7, 4, '0'        | 2  | 0023235  | 4
            print_number 2, 3, y, 0                | 2  | 23235    | 0
            print_byte 2, 3, a                     | 2  | ` 90`    | 0
            print_hex 2, 3, $0BAD, 1               | 2  | 0BAD     | 1
            print_bignum 2, 3, [big]               | 2  | ` 1230045` | 0
            print_bignum 2, 3, [big], 9, 6, '0'    | 2  | 001230045  | 6
            """)
    void aMacroWritesItsCells(String statement, int column, String text, int ink) {
        Probe probe = new Probe("bignum", "big: bignum_data 1_230_045", "", statement);

        assertThat(probe.run().y()).isEqualTo(cell(column + text.length(), 3));
        assertThat(probe.play().layerText(1).get(3)).isEqualTo(" ".repeat(column) + text);
        for (int i = 0; i < text.length(); i++) {
            assertThat(probe.play().machine().peekWord(cell(column + i, 3))).isEqualTo(ink << 10 | text.charAt(i));
        }
    }

    @Test
    void aNewLineStartsUnderTheFirstCharacter() {
        Probe probe = new Probe("text", "print 1, 0, \"AB\\nC\\n\\nD\"");
        probe.run();

        assertThat(probe.play().layerText(1)).startsWith(" AB", " C", "", " D", "");
    }

    @Test
    void numbersArePaddedAndGrowAsPrintfsDo() {
        Probe probe = new Probe("text", "call text_number");
        for (int number : new int[] {0, 9, 10, 99, 100, 9_999, 10_000, 32_768, 65_535}) {
            for (int width = 1; width < 8; width++) {
                assertThat(written(probe, ' ' << 8 | width, number))
                        .isEqualTo(String.format(Locale.ROOT, "%" + width + "d", number));
            }
        }
    }

    @Test
    void signedAndHexadecimalNumbers() {
        Probe signed = new Probe("text", "call text_signed");
        Probe hex = new Probe("text", "call text_hex");
        for (int number : new int[] {0, 7, -1, 32_767, -32_768, 0x1234, 0x5678, (short) 0x9ABC, (short) 0xDEF0}) {
            assertThat(written(signed, 0, number)).isEqualTo(Integer.toString(number));
            assertThat(written(hex, 4, number)).isEqualTo(String.format("%04X", number & 0xFFFF));
            assertThat(written(hex, 2, number)).isEqualTo(String.format("%02X", number & 0xFF));
        }
    }

    @Test
    void hexadecimalTakesAnyCountOfDigits() {
        Probe hex = new Probe("text", "call text_hex");

        assertThat(written(hex, 0, 0xBEEF)).isEmpty();
        assertThat(written(hex, 6, 0xBEEF)).isEqualTo("00BEEF");
        assertThat(written(hex, 64, 0xBEEF)).isEqualTo("0".repeat(60) + "BEEF");
    }

    @Test
    void aCentredStringMayBeWiderThanTheScreen() {
        String middle = "0123456789".repeat(3) + "AB";
        Probe probe = new Probe("text", "print_centred 0, \"<<" + middle + ">>\"");
        probe.run();

        assertThat(probe.play().layerText(1).get(0)).startsWith(middle);
    }

    /** Each proc is tried at the last cells of a row and of each layer, and beyond the layers. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            call text_char                  | 65    | 0     | A
            call text_string                | 0     | words | ABCDEF/GH//I
            call text_number                | 11783 | 12345 | ..12345
            call text_signed                | 0     | -1234 | -1234
            call text_hex                   | 5     | 48879 | 0BEEF
            call text_bignum                | 0     | big   | 1230045
            """)
    void aProcStopsAtTheEdgesOfItsLayer(String statement, int d, String x, String text) {
        String data = "words: .text \"ABCDEF\\nGH\\n\\nI\", 0\nbig: bignum_data 1_230_045";
        Probe probe =
                new Probe("bignum", data + "\n.var first: word", "mov [text_ink], $F3\nmov [first], " + x, statement);
        String[] lines = text.split("/");
        int[] expected = new int[0x2400 / 2];
        for (int layer = 0; layer < 3; layer++) {
            for (int row : layer == 2 ? new int[] {0} : new int[] {3, 29, 31}) {
                for (int column = 56; column < 64; column++) {
                    int first = layer * 2048 + row * 64 + column;
                    probe.run(d, probe.play().value("first"), MemoryMap.LAYER0 + 2 * first);
                    for (int line = 0; layer < 2 && line < lines.length && row + line < 32; line++) {
                        for (int i = 0; i < lines[line].length() && column + i < 64; i++) {
                            expected[first + 64 * line + i] = 3 << 10 | lines[line].charAt(i);
                        }
                    }
                    int[] found = new int[expected.length];
                    Arrays.setAll(found, at -> probe.play().machine().peekWord(MemoryMap.LAYER0 + 2 * at));
                    assertThat(Arrays.mismatch(found, expected))
                            .as("the first wrong cell after layer %d, column %d, row %d", layer, column, row)
                            .isEqualTo(-1);
                }
            }
        }
    }

    @Test
    void cellsInRamHaveNoEdges() {
        String start = "text_at 62, 0, buffer\nmov x, words\ncall text_string\nmov x, 12\ncall text_signed";
        Probe probe = new Probe("text", ".var buffer: word[70]\nwords: .text \"ABC\", 0", start, "text_at 0, 0");
        probe.run();

        assertThat(probe.play().value("buffer[64]")).isEqualTo('C');
        assertThat(probe.play().value("buffer[66]")).isEqualTo('2');
    }

    @Test
    void erasingAndPrintingBelowTheLastRowLeaveSpritesAlone() {
        String job = "mov [spr.x], 5\nerase_rows 2\nmov d, 32\ncall text_locate\nmov b, 'H'\ncall text_char";
        Probe probe = new Probe("text", "", job, "print 0, 31, \"A\\nHI\"");
        probe.run();

        assertThat(probe.job().x()).isEqualTo(5);
    }

    @Test
    void aBackgroundCoversTextSpacesPaddingAndErasedCellsThroughAFade() {
        Play play = Play.text("""
                        .include "std/text.asm"
                .job    show, resident
                        mov     [BACKDROP], rgb(0, 248, 0)
                        text_background 10, rgb(0, 0, 248)
                        erase_rows 0, 1, 10
                        print   0, 1, "A B", 10
                        print_number 3, 1, 7, 3, 10
                        erase   6, 1, 1, 10
                        print   7, 1, " "
                        yield
                        mov     b, 8
                        call    fade_to
                        yield
                        text_background 10, rgb(248, 0, 0)
                        yield
                        mov     b, 0
                        call    fade_to
                        yield
                        text_transparent 10
                        exit
                .end
                .main
                        spawn   show
                @frame: wait
                        dispatch
                        jmp     @frame
                .end
                """).frames(1);
        int[][] backgroundAndBackdrop = {
            {0x0000FF, 0x00FF00}, {0x000084, 0x008400}, {0x840000, 0x008400}, {0xFF0000, 0x00FF00}, {0x00FF00, 0x00FF00}
        };
        for (int[] colours : backgroundAndBackdrop) {
            play.frames(1);
            assertThat(play.pixel(255, 0) & 0xFFFFFF).isEqualTo(colours[0]);
            for (int column = 0; column < 8; column++) {
                assertThat(play.pixel(8 * column + 7, 15) & 0xFFFFFF).isEqualTo(colours[column < 7 ? 0 : 1]);
            }
        }
    }

    @Test
    void runTimeWordsThatAreOffTheLayerAreClipped() {
        Probe print = new Probe("text", "print x, d, \"AB\"");
        for (int[] place : new int[][] {{64, 0}, {-1, 1}, {0, 32}, {0, -1}, {256, 0}, {0, 512}}) {
            print.run(place[1], place[0], 0);
            assertThat(String.join("", print.play().layerText(1))).isEmpty();
        }
        Probe erase = new Probe("text", "", "print 0, 0, \"ABCD\\nEF\"", "erase x, y, d");
        erase.run(-1, 0, 0);
        erase.run(9, 64, 0);
        erase.run(9, 0, -1);
        erase.run(3, -2, 0);
        erase.run(1_000, 3, 0);

        assertThat(erase.play().layerText(1)).startsWith(" BC", "EF");
    }

    @Test
    void cellsAreFoundByColumnAndRow() {
        assertThat(new Probe("text", "call text_locate").withD(63 << 8 | 31).y())
                .isEqualTo(0x3FFE);
        assertThat(new Probe("text", "text_at 1, 2, LAYER0").run().y()).isEqualTo(0x2102);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            erase 1, 0, 2   | A  D/EF/GH
            erase_rows 1, 1 | ABCD//GH
            erase_rows      | //
            erase_rows 1    | ABCD//
            erase 2, 0, 200 | AB/EF/GH
            """)
    void erasing(String statement, String left) {
        Probe probe = new Probe("text", "", "print 0, 0, \"ABCD\\nEF\\nGH\"", statement);
        probe.run();

        assertThat(String.join("/", probe.play().layerText(1).subList(0, 3))).isEqualTo(left);
    }

    private static String written(Probe probe, int d, int x) {
        StringBuilder text = new StringBuilder();
        int end = probe.run(d, x, LAYER1).y();
        for (int cell = LAYER1; cell < end; cell += 2) {
            text.append((char) probe.play().machine().peekWord(cell));
        }
        return text.toString();
    }

    private static int cell(int column, int row) {
        return LAYER1 + 128 * row + 2 * column;
    }
}
