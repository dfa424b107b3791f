package jobcon.vm.av;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.machine.Waveform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
    private static final int VOICES = 0x5F80;
    private static final int[] TABLES = {0x0123, 0x1FF0, 0x5EF8, 0x5FF8, 0xFFF9};

    private final Rig rig = new Rig(CartridgeGraphics.NONE);
    private final Mixer mixer = new Mixer(rig.machine);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void everySampleIsAsTheManualSays(int seed) {
        Random random = new Random(seed);
        rig.scramble(0, 0x2000, random);
        // The sum of a voice's pitch over all samples so far: its step is this over 12,000.
        long[] travelled = new long[8];
        for (int frame = 0; frame < 200; frame++) {
            int changed = VOICES + 8 * random.nextInt(8);
            rig.scramble(changed, changed + 4, random);
            rig.setWord(
                    changed,
                    new int[] {0, 1, 12_000, 0xFFFF, random.nextInt(), random.nextInt(8000)}[random.nextInt(6)]);
            rig.setWord(changed + 4, TABLES[random.nextInt(TABLES.length)]);
            rig.runFrame();

            short[] expected = new short[800];
            for (int voice = 0; voice < 8; voice++) {
                int registers = VOICES + 8 * voice;
                int pitch = rig.wordAt(registers);
                for (int i = 0; i < 800 && pitch != 0; i++) {
                    int level = level(registers, travelled[voice] / 12_000);
                    expected[i] += (short) ((2 * level - 15) * (rig.byteAt(registers + 2) % 16) * 18);
                    travelled[voice] += pitch;
                }
            }
            // The voices run on through frames that nobody mixes.
            if (frame % 7 != 3) {
                assertThat(mixer.mix()).as("frame %d", frame).isEqualTo(expected);
            }
        }
    }

    @Test
    void aPitchOf3520IsConcertA() {
        rig.setWord(VOICES, 440 * 8);
        rig.setByte(VOICES + 2, 15);
        int rises = 0;
        int last = 0;
        for (int frame = 0; frame < 60; frame++) {
            rig.runFrame();
            for (short sample : mixer.mix()) {
                rises += sample > 0 && last <= 0 ? 1 : 0;
                last = sample;
            }
        }
        assertThat(rises).isEqualTo(440);
    }

    @Test
    void eightVoicesAtFullVolumeDoNotClip() {
        for (int voice = 0; voice < 8; voice++) {
            rig.setWord(VOICES + 8 * voice, 800);
            rig.setByte(VOICES + 8 * voice + 2, 15);
        }
        rig.runFrame();
        assertThat(mixer.mix()).containsOnly(32_400, -32_400);
    }

    private int level(int registers, long step) {
        int wave = rig.byteAt(registers + 3) % 8;
        int entry = (int) (step % 32);
        if (wave == 6) {
            long h = step % (1L << 32);
            h = (h ^ h >> 16) * 0x85EBCA6BL & 0xFFFFFFFFL;
            h = (h ^ h >> 13) * 0xC2B2AE35L & 0xFFFFFFFFL;
            return (int) ((h ^ h >> 16) >> 28);
        }
        if (wave == 7) {
            int pair = rig.tableByte(rig.wordAt(registers + 4) + entry / 2);
            return entry % 2 == 0 ? pair / 16 : pair % 16;
        }
        return Integer.parseInt(Waveform.values()[wave].steps(), entry, entry + 1, 16);
    }
}
