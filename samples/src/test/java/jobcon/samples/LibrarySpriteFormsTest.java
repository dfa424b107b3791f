package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import jobcon.spec.machine.VideoSpec;

/** The macros of the files for sprites, boxes, animation and sound, with each form of each argument. */
class LibrarySpriteFormsTest implements MacroCases {
    /** N, Z and C, as a turn starts. */
    private static final int FLAGS_AT_START = 0b1101;

    /** Two scripts at fixed addresses, which tests can give as numbers. They show pictures 1 and 3. */
    private static final String SCRIPTS = """
            .align $800
            first:  pose art, 1, 1
                    pose_end
            second: pose art, 3, 1
                    pose_end
            """;

    private static final int FIRST = 0x6800;
    private static final int SECOND = FIRST + 6;

    @Override
    public List<MacroCase> cases() {
        return List.of(
                setBox(),
                wear(),
                spawnBeside(),
                flicker(1),
                flicker(0x4000),
                animate(),
                animateStep(),
                animateSheet(),
                pose(),
                poseGoto(),
                MacroCase.ofData("animation", "pose_end")
                        .expect(run -> assertThat(List.of(run.dataByte(0), run.dataWord(1)))
                                .containsOnly(0)),
                play());
    }

    private static MacroCase setBox() {
        return MacroCase.of("box", "set_box")
                .start(".use box\n.var after: byte\nmov [me.after], 77")
                .bytes("left", 2, -128, 127)
                .signedBytes()
                .bytes("top", 3, 2, -3, 127)
                .signedBytes()
                .bytes("width", 12, 2, 255)
                .bytes("height", 14, 2, 0, 200)
                .refuses("left", 128, -129)
                .refuses("top", 255)
                .refuses("width", -1, 256)
                .refuses("height", -128)
                .acceptsEveryForm()
                .writes("me")
                .expect(run -> {
                    for (String side : List.of("left", "top", "width", "height")) {
                        assertThat(run.job().value("box_" + side)).as(side).isEqualTo(run.arg(side) & 0xFF);
                    }
                    assertThat(run.job().value("after")).isEqualTo(77);
                });
    }

    private static MacroCase wear() {
        return withSheet(MacroCase.of("sprite", "wear"))
                .text("art")
                .bytes("picture", 2, 0, 4)
                .refuses("picture", 5, -1)
                .acceptsEveryForm()
                .writes("spr")
                .expect(run -> {
                    assertThat(Stream.of(SpriteField.TILE, SpriteField.PALETTE, SpriteField.SIZE))
                            .map(run.job()::sprite)
                            .containsExactly(tile(run.arg("picture")), 3, 16);
                    assertThat(run.machine().register(Register.F)).isEqualTo(FLAGS_AT_START);
                });
    }

    private static MacroCase spawnBeside() {
        return MacroCase.of("sprite", "spawn_beside")
                .declare(".job bee, sprite, id = 8\nexit\n.end\n.job moth, sprite, id = 200\nexit\n.end")
                .start("mov [spr.x], 100\nmov [spr.y], -20\nmov [spr.scroll], WITH_LAYER1")
                .bytes("kind", 8, 200)
                .words("right", 8, -4, 200, 1000)
                .words("down", 9, 8, -300, 0)
                .acceptsEveryForm()
                .writes(JobSlots.workArea(17), MemoryMap.WORK_AREA_SIZE)
                .writes(JobSlots.sprite(17), MemoryMap.SPRITE_SIZE)
                .expect(run -> {
                    assertThat(Stream.of(SpriteField.X, SpriteField.Y, SpriteField.SCROLL))
                            .map(run.play().job(run.arg("kind") == 8 ? "bee" : "moth")::sprite)
                            .containsExactly(100 + run.arg("right"), -20 + run.arg("down"), VideoSpec.WITH_LAYER1);
                    assertThat(List.of(run.a(), run.x(), run.y()))
                            .containsExactly(17, JobSlots.workArea(17), JobSlots.sprite(17));
                    assertThat(run.carry()).isFalse();
                });
    }

    /** The calls run in frame 3, so turns of 1 frame show the second picture, and long turns the first. */
    private static MacroCase flicker(int frames) {
        return withSheet(MacroCase.of("animation", "flicker"))
                .start("yield")
                .text("[spr.tile]")
                .text("art")
                .bytes("picture", 2, 0, 3)
                .words("frames", frames)
                .refuses("picture", 4, 5, -1)
                .refuses("frames", 0, 3, -4, 0x10000)
                .writes("spr")
                .expect(run -> assertShows(run, run.arg("picture") + (frames == 1 ? 1 : 0)));
    }

    private static MacroCase animate() {
        return withScripts(MacroCase.of("animation", "animate"))
                .words("script", FIRST, SECOND)
                .writes("spr")
                .expect(run -> assertShows(run, run.arg("script") == FIRST ? 1 : 3));
    }

    private static MacroCase animateStep() {
        return withScripts(MacroCase.of("animation", "animate_step"))
                .start(".var look: animation")
                .text("[me.look]")
                .words("script", FIRST, SECOND)
                .writes("me", "spr")
                .expect(run -> {
                    assertShows(run, run.arg("script") == FIRST ? 1 : 3);
                    assertThat(run.job().value("look.script")).isEqualTo(run.arg("script"));
                });
    }

    /** The calls start in frame 2. */
    private static MacroCase animateSheet() {
        return withSheet(MacroCase.of("animation", "animate_sheet"))
                .text("art")
                .bytes("frames", 2, 1, 130)
                .refuses("frames", -1)
                .acceptsEveryForm()
                .writes("spr")
                .expect(run -> {
                    assertShows(run, 4);
                    assertThat(run.machine().frame()).isEqualTo(2 + 5 * run.arg("frames"));
                });
    }

    private static MacroCase pose() {
        return withSheet(MacroCase.ofData("animation", "pose"))
                .text("art")
                .bytes("picture", 2, 0, 4)
                .bytes("frames", 3, 1, 255)
                .refuses("picture", 5, -1)
                .refuses("frames", 0, 256, -1)
                .expect(run -> assertThat(List.of(run.dataByte(0), run.dataWord(1)))
                        .containsExactly(run.arg("frames"), tile(run.arg("picture"))));
    }

    private static MacroCase poseGoto() {
        return MacroCase.ofData("animation", "pose_goto")
                .words("label", 0xF000)
                .expect(run ->
                        assertThat(List.of(run.dataByte(0), run.dataWord(1))).containsExactly(0, run.arg("label")));
    }

    private static MacroCase play() {
        return MacroCase.of("sound", "play")
                .declare(".byte 0\n.align $800\n.effect beep, \"0: a\"\n.assert beep == " + FIRST)
                .words("name", FIRST)
                .expect(run ->
                        assertThat(run.play().value("_voices[0].effect.sound")).isEqualTo(FIRST));
    }

    private static MacroCase withSheet(MacroCase macro) {
        return macro.declare(LibrarySpriteTest.SHEET);
    }

    private static MacroCase withScripts(MacroCase macro) {
        return withSheet(macro).declare(".byte 0\n" + SCRIPTS + ".assert first == " + FIRST);
    }

    private static void assertShows(MacroCase.Run run, int picture) {
        assertThat(run.job().sprite(SpriteField.TILE)).isEqualTo(tile(picture));
    }

    private static int tile(int picture) {
        return 200 + 4 * picture;
    }
}
