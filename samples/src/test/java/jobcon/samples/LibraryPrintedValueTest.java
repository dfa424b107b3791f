package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much memory the number macros read, for values that are not of the macro's own type. */
class LibraryPrintedValueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print_bignum 0, 0, 1_230_045  | 1230045
            print_bignum 0, 0, [speed]    | 896
            print_bignum 0, 0, [speed+2]  | 7
            print_byte   0, 0, [speed+1]  | 3
            print_number 0, 0, [score+2]  | 123
            """)
    void aNumberIsReadAtItsOwnSize(String statement, String expected) {
        Play play = Play.text("""
                        .include "std/bignum.asm"
                .var    score: bignum
                speed:  .word   3.5, 7
                .main
                        bignum_set [score], 1_234_567
                        %s
                @idle:  wait
                        jmp     @idle
                .end
                """.formatted(statement));

        assertThat(play.frames(2).layerText(1).get(0).strip()).isEqualTo(expected);
    }
}
