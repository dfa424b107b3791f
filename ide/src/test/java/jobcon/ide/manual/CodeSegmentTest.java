package jobcon.ide.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CodeSegmentTest {
    private static final String LINE = "        mov     a, ';'          ; a mark that starts no comment";

    @Test
    void aCommentMovesOnlyAsFarAsItMust() {
        assertThat(CodeSegment.fit(LINE, 63)).containsExactly(LINE);
        assertThat(CodeSegment.fit(LINE, 55))
                .containsExactly("        mov     a, ';'  ; a mark that starts no comment");
        assertThat(CodeSegment.fit(LINE, 30))
                .containsExactly("        ; a mark that starts", "        ; no comment", "        mov     a, ';'");
    }

    @Test
    void aDiffIsRunsOfCodeWithoutTheirMarks() {
        assertThat(CodeSegment.of("diff", "@@ in hero @@\n @go: nop\n-  ret\n+\n+  yield\n"))
                .containsExactly(
                        new CodeSegment(CodeSegment.Kind.PLACE, List.of("in hero")),
                        new CodeSegment(CodeSegment.Kind.CONTEXT, List.of("@go: nop")),
                        new CodeSegment(CodeSegment.Kind.REMOVED, List.of("  ret")),
                        new CodeSegment(CodeSegment.Kind.ADDED, List.of("", "  yield")));
    }

    @Test
    void codeStaysText() {
        assertThat(CodeSegment.of("asm", ".text \"<b>\"").get(0).html(80, ""))
                .contains("&lt;b&gt;")
                .doesNotContain("<b>");
    }
}
