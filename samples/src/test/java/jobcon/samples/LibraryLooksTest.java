package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary({"animation", "fade"})
class LibraryLooksTest {
    /** Four pictures, at tiles 200, 204, 208 and 212. */
    static final String SHEET = """
            .tiles art, size = 16, at = 200, palette = 3
            .repeat 16 * 4
            .pixels "1111111111111111"
            .end
            .end
            """;

    private static final String SCRIPTS = SHEET + """
            once:   pose art, 1, 2
                    pose art, 3, 1
                    pose art, 0, 3
                    pose_end
            walk:   pose art, 2, 1
            stride: pose art, 0, 2
                    pose art, 1, 1
                    pose_goto stride
            """;
    private static final int BACKDROP = 0x5F30;

    /** The picture in each frame, until the job goes on and ends. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            animate once                          | 113000
            animate walk                          | 200100100100
            animate_sheet art, 2                  | 00112233
            @again: flicker [spr.tile], art, 2, 4 | 222333322223
            """)
    void aJobWaitsForItsPictures(String statement, String pictures) {
        String end = statement.startsWith("@again") ? "\nyield\njmp @again" : "\nexit";
        Play play = inAJob("animation", SCRIPTS, statement + end);
        StringBuilder seen = new StringBuilder();
        while (seen.length() < 12 && !play.frames(1).jobs("actor").isEmpty()) {
            seen.append(picture(play.job("actor")));
        }

        assertThat(seen).hasToString(pictures);
    }

    @Test
    void steppingKeepsItsPlaceUntilTheScriptChanges() {
        String start = ".var look: animation\nmov [scripts], once\nmov [scripts+2], walk";
        Probe probe = new Probe("animation", SCRIPTS + ".var scripts: word[2]", start, "animate_step [me.look], d");
        int once = probe.play().value("scripts[0]");
        int walk = probe.play().value("scripts[1]");

        assertThat(steps(probe, walk, 6)).isEqualTo("200100");
        assertThat(steps(probe, once, 8)).isEqualTo("1130000.0.");
        assertThat(steps(probe.set("look.script", 0), once, 3)).isEqualTo("113");
        assertThat(steps(probe.set("look.offset", 4), walk, 4)).isEqualTo("3112");
    }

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

    /** The pictures shown, each with a dot after it if the script had ended. */
    private static String steps(Probe probe, int script, int count) {
        StringBuilder seen = new StringBuilder();
        for (int step = 0; step < count; step++) {
            boolean ended = probe.withD(script).carry();
            seen.append(picture(probe.job())).append(ended ? "." : "");
        }
        return seen.toString();
    }

    private static int picture(Play.Job job) {
        return (job.sprite(SpriteField.TILE) - 200) / 4;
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
