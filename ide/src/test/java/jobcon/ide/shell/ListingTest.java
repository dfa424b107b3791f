package jobcon.ide.shell;

import static org.assertj.core.api.Assertions.assertThat;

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
    void codeStaysText() {
        assertThat(Listing.source(".text \"<b>\"", 80)).contains("&lt;b&gt;").doesNotContain("<b>");
    }
}
