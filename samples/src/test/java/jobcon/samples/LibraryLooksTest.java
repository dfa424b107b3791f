package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

@CoversLibrary("fade")
class LibraryLooksTest {
    /** Four pictures, at tiles 200, 204, 208 and 212. */
    static final String SHEET = """
            .tiles art, size = 16, at = 200, palette = 3
            .repeat 16 * 4
            .pixels "1111111111111111"
            .end
            .end
            """;

    private static final int BACKDROP = 0x5F30;

    @Test
    void eachLevelMixesEveryColourThatIsNotSpared() {
        Probe probe = new Probe("fade", "", "mov [BACKDROP], $1234", "call fade_to");
        int[] colours = new Random(1).ints(256, 0, 0x8000).toArray();
        for (int i = 0; i < colours.length; i++) {
            probe.poke(MemoryMap.PALETTES + 2 * i, colours[i]);
        }
        int target = 31 << 10 | 9;
        probe.play().set("fade_colour", target).set("fade_spared", 1 << 1 | 1 << 15);
        for (int level : new int[] {1, 8, 15, 16, 200, 3, 0, 0, 5, 0}) {
            probe.withD(level);

            assertThat(probe.play().machine().peekWord(BACKDROP)).isEqualTo(mixed(0x1234, target, level));
            for (int i = 0; i < colours.length; i++) {
                boolean spared = i / 16 == 1 || i / 16 == 15;
                assertThat(probe.play().machine().peekWord(MemoryMap.PALETTES + 2 * i))
                        .isEqualTo(spared ? colours[i] : mixed(colours[i], target, level));
            }
        }
    }

    @Test
    void aColourThatIsSetDuringAFadeIsMixedAndComesBack() {
        int target = 31 << 10 | 9;
        for (int level : new int[] {0, 1, 7, 16}) {
            String start =
                    "mov [fade_colour], " + target + "\nmov [fade_spared], 2\nmov b, " + level + "\ncall fade_to";
            Probe probe = new Probe("fade", "", start, "call fade_set_colour");
            for (int number : new int[] {0, 17, 32, 255}) {
                for (int colour : new int[] {0, 0x1234, 0x7FFF}) {
                    probe.run(0xFF00 | number, colour, 0);

                    assertThat(probe.play().machine().peekWord(MemoryMap.PALETTES + 2 * number))
                            .isEqualTo(number == 17 ? colour : mixed(colour, target, level));
                    if (level > 0) {
                        assertThat(probe.play().value("fade_palettes[" + number + "]"))
                                .isEqualTo(colour);
                    }
                }
            }
        }
    }

    @Test
    void fadingOutAgainShowsTheNewColour() {
        Play play = inAJob("fade", "", "fade_out 1\nfade_out 1, rgb(248, 0, 0)\nexit");

        assertThat(play.frames(18).machine().peekWord(BACKDROP)).isEqualTo(31 << 10);
    }

    @Test
    void aJobFadesOutAndIn() {
        Play play = inAJob("fade", "", "fade_out 3, rgb(255, 255, 255)\nfade_in 1\nexit");
        for (int frame = 0; frame < 16 * 3 + 16; frame++) {
            int level = frame < 16 * 3 ? 1 + frame / 3 : 15 - (frame - 16 * 3);

            assertThat(play.frames(1).machine().peekWord(BACKDROP)).isEqualTo(mixed(0, 0x7FFF, level));
        }
        assertThat(play.frames(1).jobs("actor")).isEmpty();
    }

    /** The job's first turn is in the next frame. */
    private static Play inAJob(String file, String declarations, String body) {
        return Play.text(Library.include(file) + declarations + ".job actor, sprite\n" + body
                        + "\n.end\n.main\nspawn actor\n@frame: wait\ndispatch\njmp @frame\n.end\n")
                .frames(1);
    }

    private static int mixed(int colour, int target, int level) {
        double share = Math.min(level, 16) / 16.0;
        int mixed = 0;
        for (int bit = 0; bit < 15; bit += 5) {
            mixed |= (int) Math.round((colour >> bit & 31) * (1 - share) + (target >> bit & 31) * share) << bit;
        }
        return mixed;
    }
}
