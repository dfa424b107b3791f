package jobcon.ide.art.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import jobcon.ide.service.language.Change;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The presets' pitch, measured in their samples. */
class PresetTest {
    @ParameterizedTest
    @EnumSource(names = {"SHOT", "JUMP", "COIN", "EXPLOSION"})
    void aPresetAndItsVariationsHaveTheShapeThatItClaims(Preset preset) throws InterruptedException {
        Songbook book = Heard.book(preset.text(name -> false));
        Random dice = new Random(8);
        for (int round = 0; round < 12; round++) {
            Piece effect = book.pieceAt(2).orElseThrow();
            List<short[]> frames = Heard.inEditor(effect, 0, 0, 600);
            int third = frames.size() / 3;
            double early = Heard.crossings(frames.subList(0, preset == Preset.COIN ? 2 : third));
            double middle = Heard.crossings(frames.subList(third, 2 * third));
            double late = Heard.crossings(frames.subList(2 * third, frames.size()));

            switch (preset) {
                case JUMP -> assertThat(middle).as(book.text()).isStrictlyBetween(early, late);
                case COIN -> assertThat(middle).as(book.text()).isGreaterThan(early * 1.25);
                default -> assertThat(middle).as(book.text()).isStrictlyBetween(late, early);
            }
            assertThat(Heard.peak(frames.get(frames.size() - 1))).as("it fades").isLessThan(Heard.peak(frames.get(0)));
            assertThat(book.text().contains("@noise")).isEqualTo(preset == Preset.EXPLOSION);
            book = varied(book, effect, dice);
        }
    }

    @Test
    void varyingAnEffectOfASampleChangesItAndNoOther() throws IOException {
        String mml =
                Files.readString(Path.of("../samples/druaga/sound/effects.mml")).replace("\r\n", "\n");
        Songbook book = Heard.book(mml);
        List<String> names = mml.lines()
                .filter(line -> line.startsWith("effect "))
                .map(line -> line.split("[ ,]+", -1)[1])
                .toList();
        Random dice = new Random(8);
        for (String name : names) {
            Songbook after = varied(book, book.piece(name).orElseThrow(), dice);

            assertThat(names)
                    .filteredOn(other -> !after.piece(other)
                            .orElseThrow()
                            .score()
                            .bytes()
                            .equals(book.piece(other).orElseThrow().score().bytes()))
                    .containsExactly(name);
        }
    }

    @Test
    void aNameThatIsTakenGetsANumber() {
        assertThat(Preset.COIN.text(Set.of("coin_sound", "coin2_fade")::contains))
                .contains("effect coin3_sound", "@coin3_fade");
        assertThat(Heard.book(Preset.WAVE.text("my_wave"::equals))
                        .definitionOn(1)
                        .orElseThrow()
                        .name())
                .isEqualTo("my_wave2");
    }

    private static Songbook varied(Songbook book, Piece effect, Random dice) {
        Change change = Variation.of(book, effect, dice).orElseThrow();
        return book.with(new StringBuilder(book.text())
                .replace(change.offset(), change.offset() + change.length(), change.text())
                .toString());
    }
}
