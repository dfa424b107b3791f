package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import java.util.Random;
import jobcon.spec.machine.Slots;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary({"jobs", "sprite", "box"})
class LibraryActorsTest {
    private static final String KINDS = """
            .include "std/box.asm"
            .job slime, sprite, group = 2
            .use box
            @idle: yield
            jmp @idle
            .end
            .job bat, sprite, group = 4
            .use box
            @idle: yield
            jmp @idle
            .end
            """;
    /** They take slots 17 to 20. */
    private static final String CROWD = "spawn slime\nspawn bat\nspawn slime\nspawn bat\n";

    @ParameterizedTest
    @CsvSource({"first_of bat, 18", "first_in 6, 17", "first_in 8, 255"})
    void theFirstJobIsFound(String statement, int slot) {
        Probe.Result found = new Probe("jobs", KINDS, CROWD, statement).run();

        assertThat(found.a()).isEqualTo(slot);
        assertThat(found.carry()).isEqualTo(slot == 255);
    }

    @Test
    void aKindIsCountedAndEnded() {
        Probe count = new Probe("jobs", KINDS, CROWD, "unless_fewer bat, b, @else");
        assertThat(count.withD(3).carry()).isFalse();
        assertThat(count.withD(2).carry()).isTrue();

        Probe kill = new Probe("jobs", KINDS, CROWD, "kill_all slime");
        kill.run();
        assertThat(kill.play().jobs("slime")).isEmpty();
        assertThat(kill.play().jobs("bat")).hasSize(2);
    }

    @Test
    void wearingASheet() {
        Probe probe = new Probe("sprite", LibraryLooksTest.SHEET, "", "wear art, 2");
        probe.run();

        assertThat(List.of(SpriteField.TILE, SpriteField.PALETTE, SpriteField.SIZE))
                .map(probe.job()::sprite)
                .containsExactly(208, 3, 16);
    }

    @Test
    void aJobIsSpawnedBesideAnotherUntilTheSlotsRunOut() {
        Probe probe = new Probe("sprite", KINDS, "", "spawn_beside bat, -4, 9")
                .at(-1, -1)
                .set(SpriteField.SCROLL, 1);
        assertThat(probe.run().carry()).isFalse();
        assertThat(List.of(SpriteField.X, SpriteField.Y, SpriteField.SCROLL))
                .map(probe.play().job("bat")::sprite)
                .containsExactly(-5, 8, 1);

        probe.at(0, 0);
        for (int bats = 2; bats <= 64; bats++) {
            assertThat(probe.run().carry()).isEqualTo(bats == 64);
        }
    }

    @ParameterizedTest
    @CsvSource({"call on_screen, 0, 0, 8, 0", "call on_screen, 0, 16, 16, 1", "call near_screen, 200, 40, 32, 2"})
    void aSpriteIsInSightByItsLastPixel(String statement, int margin, int size, int side, int scroll) {
        String layers = "mov [LAYER0_X], 100\nmov [LAYER0_Y], -100\nmov [LAYER1_X], 200\nmov [LAYER1_Y], -200";
        Probe probe = new Probe("sprite", "", layers, statement)
                .set(SpriteField.SIZE, size)
                .set(SpriteField.SCROLL, scroll);
        Rectangle seen = new Rectangle(100 * scroll, -100 * scroll, 256, 256);
        seen.grow(margin, margin);
        int[] places = {-margin - side, -margin - side + 1, 0, 255 + margin, 256 + margin, 20_000};
        for (int across : places) {
            for (int down : places) {
                Rectangle sprite = new Rectangle(across + 100 * scroll, down - 100 * scroll, side, side);

                assertThat(probe.at(sprite.x, sprite.y).withD(margin).carry())
                        .as("%s", sprite)
                        .isEqualTo(!seen.intersects(sprite));
            }
        }
    }

    @Test
    void boxesTouchAsRectanglesIntersect() {
        Probe probe = new Probe("box", KINDS, ".use box\nspawn slime", "call touches");
        Random random = new Random(1);
        int hits = 0;
        for (int i = 0; i < 3000; i++) {
            int reach = i % 2 == 0 ? 4 : 128;
            boolean expected = placeBox(probe, 16, random, reach).intersects(placeBox(probe, 17, random, reach));
            hits += expected ? 1 : 0;

            assertThat(probe.withXy(Slots.workArea(17), Slots.sprite(17)).carry())
                    .isEqualTo(!expected);
        }
        assertThat(hits).isBetween(300, 2700);
    }

    @Test
    void aSearchSkipsTheSearcherOtherGroupsAndEmptyBoxes() {
        String start = ".use box\nset_box 0, 0, 8, 8\n" + CROWD + """
                spawn bat
                mov [x+box.box_width], 1
                mov [x+box.box_height], 1
                copy WORK_AREAS + 32, x, sizeof(box)
                """;
        Probe first = new Probe("box", KINDS, start, "call touching");
        Probe further = new Probe("box", KINDS, start, "call next_touching");

        Probe.Result found = first.withD(7);
        assertThat(List.of(found.a(), found.x(), found.y())).containsExactly(17, Slots.workArea(17), Slots.sprite(17));
        assertThat(found.carry()).isFalse();
        assertThat(first.withD(4).a()).isEqualTo(21);
        assertThat(first.withD(1).carry()).isTrue();
        assertThat(further.withD(17 << 8 | 7).a()).isEqualTo(21);
        assertThat(further.withD(21 << 8 | 7).carry()).isTrue();
    }

    private static Rectangle placeBox(Probe probe, int slot, Random random, int reach) {
        int x = random.nextInt(-reach, reach);
        int y = random.nextInt(-reach, reach);
        int left = random.nextInt(-reach, reach);
        int top = random.nextInt(-reach, reach);
        int width = random.nextInt(2 * reach);
        int height = random.nextInt(2 * reach);
        probe.poke(Slots.sprite(slot), x)
                .poke(Slots.sprite(slot) + 2, y)
                .poke(Slots.workArea(slot), top << 8 | (left & 0xFF))
                .poke(Slots.workArea(slot) + 2, height << 8 | width);
        return new Rectangle(x + left, y + top, width, height);
    }
}
