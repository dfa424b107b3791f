package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary("animation")
class LibraryAnimationTest {
    private static final String SCRIPTS = LibrarySpriteTest.SHEET + """
            once:   pose art, 1, 2
                    pose art, 3, 1
                    pose art, 0, 3
                    pose_end
            walk:   pose art, 2, 1
            stride: pose art, 0, 2
                    pose art, 1, 1
                    pose_goto stride
            """;

    @Test
    void aCircleOfGotosIsAFault() {
        String circle = "animate @one\nexit\n@one: pose_goto @two\n@two: pose_goto @one";

        assertThatThrownBy(() -> inAJob(circle).frames(2)).hasMessageContaining("fault: the script's pose_goto lines");
    }

    /** The picture in each frame, until the job goes on and ends. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            animate once                          | 113000
            animate walk                          | 200100100100
            animate_sheet art, 2                  | 0011223344
            @again: flicker [spr.tile], art, 2, 4 | 222333322223
            """)
    void aJobWaitsForItsPictures(String statement, String pictures) {
        String end = statement.startsWith("@again") ? "\nyield\njmp @again" : "\nexit";
        Play play = inAJob(statement + end);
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mov b, sizeof(animation)                 | [me.looks+b]  | walk
            mov d, sizeof(animation)                 | [me.looks+d]  | walk
            lea x, [me.looks+sizeof(animation)]      | [x]           | walk
            lea y, [me.looks] / mov b, 7             | [y+b]         | [y+actor.wanted]
            mov y, walk / mov d, sizeof(animation)   | [me.looks+d]  | y
            """)
    void thePlaceInAScriptMayBeAddressedThroughAnyRegister(String setup, String place, String script) {
        Play.Job actor = inAJob("""
                .var looks: animation[2]
                .var wanted: word
                mov [me.wanted], walk
                %s
                animate_step %s, %s
                sleep 9
                exit
                """.formatted(setup.replace(" / ", "\n"), place, script))
                .frames(1)
                .job("actor");

        assertThat(picture(actor)).isEqualTo(2);
        assertThat(actor.value("looks[1].script")).isEqualTo(actor.value("wanted"));
        assertThat(actor.value("looks[0].script")).isZero();
    }

    /** The frame is 1, so each shows the second of its pictures. */
    @ParameterizedTest
    @CsvSource({"2, 212", "b, 200"})
    void flickerWritesASteppedPlaceOnce(String picture, int tile) {
        Play.Job actor = inAJob("""
                .var tiles: word[2]
                lea x, [me.tiles]
                mov b, 4
                flicker [x+], art, %s, 1
                mov.w [x], 77
                sleep 9
                exit
                """.formatted(picture)).frames(1).job("actor");

        assertThat(List.of(actor.value("tiles[0]"), actor.value("tiles[1]"))).containsExactly(tile, 77);
    }

    /** The job's first turn is in the next frame. */
    private static Play inAJob(String body) {
        return Play.text(Library.include("animation") + SCRIPTS + ".job actor, sprite\n" + body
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
}
