package jobcon.assembler.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class TokenCountEstimateProperties {
    private final LineParser parser = new LineParser();

    @Example
    void itCountsWordsBracketsAndOperatorsButNoCommaOrComment() {
        assertThat(TokenCountEstimate.tokensIn("mov a, [x+2] ; three more words"))
                .isEqualTo(7);
    }

    @Property(seed = "1", tries = 5000)
    void itNeverCountsMoreThanTheParser(
            @ForAll
                    @Chars({
                        'a', 'e', '1', '.', '$', '%', '@', '_', 'é', ' ', ',', '+', '-', '*', '/', '(', ']', '<', '=',
                        ':', '?', ';', '"', '\''
                    })
                    @StringLength(max = 12)
                    String line) {
        assertThat(TokenCountEstimate.tokensIn(line))
                .isLessThanOrEqualTo(parser.parse(line).tokens().countWithoutCommas());
    }
}
