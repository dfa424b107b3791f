package jobcon.ide.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListingTest {
    private static final String LINE = "        mov     a, ';'          ; a mark that starts no comment";

    @Test
    void aCommentMovesOnlyAsFarAsItMust() {
        assertThat(Listing.fit(LINE, 63)).containsExactly(LINE);
        assertThat(Listing.fit(LINE, 55)).containsExactly("        mov     a, ';'  ; a mark that starts no comment");
        assertThat(Listing.fit(LINE, 30))
                .containsExactly("        ; a mark that starts", "        ; no comment", "        mov     a, ';'");
    }

    @Test
    void aDiffIsRunsOfCodeWithoutTheirMarks() {
        assertThat(Listing.of("diff", "@@ in hero @@\n @go: nop\n-  ret\n+\n+  yield\n"))
                .containsExactly(
                        new Listing(Listing.Kind.PLACE, List.of("in hero")),
                        new Listing(Listing.Kind.CONTEXT, List.of("@go: nop")),
                        new Listing(Listing.Kind.REMOVED, List.of("  ret")),
                        new Listing(Listing.Kind.ADDED, List.of("", "  yield")));
    }

    @Test
    void codeStaysText() {
        assertThat(Listing.of("asm", ".text \"<b>\"").get(0).html(80, ""))
                .contains("&lt;b&gt;")
                .doesNotContain("<b>");
    }
}
