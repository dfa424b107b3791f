package jobcon.ide.art.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.assembler.asset.mml.InstrumentDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstrumentLevelsTest {
    private static InstrumentLevels read(String keyword, String text) {
        return InstrumentLevels.of(SoundSamples.book(keyword + " it " + text)
                .definitionOn(1)
                .orElseThrow()
                .instrument());
    }

    @ParameterizedTest
    @ValueSource(strings = {"9", "15..0", "15..0:40", "12:5", "15..8 $ 8:4 6:4", "$ 15 3", "15..0:3600"})
    void aPlainEnvelopeIsWrittenAsItWas(String text) {
        assertThat(read("envelope", text).text()).isEqualTo(text);
    }

    @Test
    void gesturesChangeAnEnvelope() {
        InstrumentLevels fade = read("envelope", "15..12");

        assertThat(fade.withLine(9, 0, 9, 0).steps()).containsExactly(15, 14, 13, 12, 12, 12, 12, 12, 12, 0);
        assertThat(fade.withLine(3, 0, 0, 9).text()).isEqualTo("9..0:4");
        assertThat(fade.endingAt(2).text()).isEqualTo("15..13");
        assertThat(fade.togglingRepeat(1).text()).isEqualTo("15 $ 14..12");
        assertThat(fade.togglingRepeat(1).togglingRepeat(1)).isEqualTo(fade);
    }

    @Test
    void whateverIsDrawnCompilesToTheSameLevels() {
        Random dice = new Random(8);
        InstrumentLevels wave = read("wave", "F0");
        InstrumentLevels envelope = read("envelope", "15");
        for (int stroke = 0; stroke < 300; stroke++) {
            wave = wave.withLine(dice.nextInt(32), dice.nextInt(16), dice.nextInt(32), dice.nextInt(16));
            envelope = switch (dice.nextInt(6)) {
                case 0 -> envelope.endingAt(dice.nextInt(90));
                case 1 -> envelope.togglingRepeat(dice.nextInt(90));
                default -> envelope.withLine(dice.nextInt(90), dice.nextInt(16), dice.nextInt(90), dice.nextInt(16));
            };

            assertThat(read("wave", wave.text())).isEqualTo(wave);
            assertThat(read("envelope", envelope.text())).isEqualTo(envelope);
        }
    }

    @Test
    void onlyTheLevelsOfALineAreReplaced() {
        InstrumentDefinition reed = SoundSamples.book("\t.Wave reed,  8CFC 8404  ; nasal")
                .definitionOn(1)
                .orElseThrow();

        assertThat(reed.levels().text()).isEqualTo("8CFC 8404");
    }
}
