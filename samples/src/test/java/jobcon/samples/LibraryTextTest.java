package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary({"text", "bignum"})
class LibraryTextTest {
    private static final int LAYER1 = MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE;
    private static final int MOST = 99_999_999;
    private static final String TWO = ".var one: bignum\n.var other: bignum\n";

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
            """)
    void erasing(String statement, String left) {
        Probe probe = new Probe("text", "", "print 0, 0, \"ABCD\\nEF\\nGH\"", statement);
        probe.run();

        assertThat(String.join("/", probe.play().layerText(1).subList(0, 3))).isEqualTo(left);
    }

    @Test
    void bignumsAddSubtractCompareAndPrintAsIntegersDo() {
        Probe add = new Probe("bignum", TWO, "lea x, [other]", "bignum_add [one], d");
        Probe sub = new Probe("bignum", TWO, "lea x, [other]", "bignum_sub [one], d");
        Probe cmp = new Probe("bignum", TWO, "", "bignum_cmp [one], [other]");
        Probe text = new Probe("bignum", TWO, "bignum_copy [one], [other]", "call text_bignum");
        int address = text.play()
                .machine()
                .cartridge()
                .debugInfo()
                .variable("one")
                .orElseThrow()
                .address();
        int[] edges = {0, 1, 9_999, 10_000, 10_001, 55_536, 65_535, 65_536, MOST - 65_535, MOST - 1, MOST};
        for (int one : edges) {
            for (int other : edges) {
                int word = other & 0xFFFF;
                set(add, "one", one).withD(word);
                assertThat(get(add, "one")).isEqualTo(Math.min(one + word, MOST));
                assertThat(set(sub, "one", one).withD(word).carry()).isEqualTo(word > one);
                assertThat(get(sub, "one")).isEqualTo(word > one ? one : one - word);
                Probe.Result order = set(set(cmp, "one", one), "other", other).run();
                assertThat(order.carry()).isEqualTo(one < other);
                assertThat(order.zero()).isEqualTo(one == other);
            }
            for (int width = 1; width < 10; width++) {
                assertThat(written(set(text, "one", one), ' ' << 8 | width, address))
                        .isEqualTo(String.format(Locale.ROOT, "%" + width + "d", one));
            }
        }
    }

    @Test
    void aBignumIsSetAndCopied() {
        int value = 87_654_321;
        Probe probe = new Probe("bignum", TWO, "bignum_set [other], " + value, "bignum_copy [one], [other]");
        probe.run();

        assertThat(get(probe, "one")).isEqualTo(value);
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

    private static Probe set(Probe probe, String name, int value) {
        probe.play().set(name + ".low", value % 10_000).set(name + ".high", value / 10_000);
        return probe;
    }

    private static int get(Probe probe, String name) {
        assertThat(probe.play().value(name + ".low")).isLessThan(10_000);
        return probe.play().value(name + ".high") * 10_000 + probe.play().value(name + ".low");
    }
}
