package jobcon.ide.service.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import jobcon.assembler.source.Diagnostic;
import jobcon.ide.service.language.highlight.AsmHighlighter;
import org.junit.jupiter.api.Test;

class SourceOutlineTest {
    @Test
    void listsBlocksWithTheirNames() {
        assertThat(show(SourceOutline.of(new SourceDocument(Marked.MAIN, Game.MAIN))))
                .isEqualTo(
                        "STRUCT point(FIELD across, FIELD down), STRUCT body(FIELD goal, FIELD life), VARIABLE hero, "
                                + "VARIABLE trail, ENUM mood, CONSTANT CALM, CONSTANT CROSS, ASSET dots, MACRO wound, "
                                + "MACRO never_called, PROC rest, JOB slime(FIELD hops), JOB drifter, PROC main");
    }

    @Test
    void aMissingEndCostsOnlyItsOwnBlock() {
        SourceDocument source = new SourceDocument(
                Marked.MAIN, ".proc one\n.if 1\nN = [\n.job two, resident\n.var n: byte\n.end\n.end");
        assertThat(show(SourceOutline.of(source))).isEqualTo("PROC one(CONSTANT N), JOB two(VARIABLE n)");
        assertThat(FoldRegion.of(source))
                .containsExactly(
                        new FoldRegion(1, 3, false, List.of(new FoldRegion(2, 3, false, List.of()))),
                        new FoldRegion(4, 6, false, List.of()));
    }

    @Test
    void anotherAssemblersEndClosesABlockAsInTheBuild() {
        String text = ".macro m\nnop\n.endm\nN = 1\n.enum e\nP\n.endm\n.main\nmov a, N + P\n.end";
        assertThat(Marked.build(text).diagnostics())
                .extracting(Diagnostic::message)
                .containsExactly("unknown directive .endm", "unknown directive .endm");
        SourceDocument source = new SourceDocument(Marked.MAIN, text);
        assertThat(show(SourceOutline.of(source))).isEqualTo("MACRO m, CONSTANT N, ENUM e(CONSTANT P), PROC main");
        assertThat(FoldRegion.of(source)).extracting(FoldRegion::lastLine).containsExactly(3, 7, 10);
        assertThat(AsmHighlighter.inEnumAfter(".endm", true)).isFalse();
    }

    @Test
    void foldsLongCommentsButNotOneLineEnumsOrSheets() {
        SourceDocument source = new SourceDocument(
                Marked.MAIN, "; a\n; b\n; c\n.enum P, Q\n.tiles t, \"t.png\"\n.enum e\nR\n.end\n; d");
        assertThat(FoldRegion.of(source))
                .containsExactly(new FoldRegion(1, 3, true, List.of()), new FoldRegion(6, 8, false, List.of()));
    }

    @Test
    void theProjectsSymbolsComeBeforeTheLibrarys() {
        assertThat(Game.LANGUAGE.symbols())
                .extracting(OutlineEntry::name)
                .containsSubsequence("reward", "slime.hops", "move")
                .doesNotContain("slime.@hop", "wound.amount");
    }

    private static String show(List<OutlineEntry> headings) {
        return headings.stream()
                .map(heading -> heading.kind() + " " + heading.name()
                        + (heading.children().isEmpty() ? "" : "(" + show(heading.children()) + ")"))
                .collect(Collectors.joining(", "));
    }
}
