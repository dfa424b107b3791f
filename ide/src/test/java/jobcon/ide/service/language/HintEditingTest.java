package jobcon.ide.service.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The editor's help on a line of {@code .progress} or {@code .position}. */
class HintEditingTest {
    private static final String IN_JOB = "wound   dots";

    @Test
    void completesTheDirectivesAndTheirOperands() {
        assertThat(choices(".pro¦")).contains(".progress");
        assertThat(choices(".progress [sco¦")).contains("score");
        assertThat(choices(".position [me.ho¦")).containsExactly("hops");
        assertThat(choices(".position [sp¦")).contains("spr");
        assertThat(choices(".position [spr.¦")).contains("x", "y");
    }

    @Test
    void explainsAndRenamesANameInAHint() {
        Marked at = Game.typing(IN_JOB, ".progress [me.ho¦ps], [slime.hops]");
        LanguageService language = Marked.language(Game.build(at.text()));

        assertThat(language.hover(at.source(), at.caret())).isPresent();
        assertThat(language.rename(at.source(), at.caret(), "leaps"))
                .isInstanceOfSatisfying(
                        RenameResult.Allowed.class,
                        allowed -> assertThat(allowed.places()).hasSize(4));
    }

    private static Iterable<String> choices(String line) {
        Marked typed = Game.typing(IN_JOB, line);
        return Game.LANGUAGE.complete(typed.source(), typed.caret()).choices().stream()
                .map(Completions.Choice::text)
                .toList();
    }
}
