package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary("mover")
class LibraryMotionTest {
    @Test
    void fractionsOfAPixelAddUp() {
        Probe probe = mover("call move").at(10, 300).set("dx", -0x140).set("dy", 0x55);
        for (int frame = 1; frame <= 50; frame++) {
            probe.run();

            assertThat(256 * probe.job().x() + probe.job().value("fine_x")).isEqualTo(256 * 10 - 0x140 * frame);
            assertThat(256 * probe.job().y() + probe.job().value("fine_y")).isEqualTo(256 * 300 + 0x55 * frame);
        }
    }

    @ParameterizedTest
    @CsvSource({"150, 20, 0, 512, 0", "100, -90, 192, 0, -512", "60, 60, 96, -362, 362", "130, 60, 38, 304, 412"})
    void aimingSetsACourseAtTheJobsSpeed(int x, int y, int heading, short dx, short dy) {
        Probe probe = mover("call aim_at").at(100, 20).set("speed", 0x200);
        Probe.Result offset = probe.withXy(x, y);

        assertThat(List.of(offset.x(), offset.y())).containsExactly(x - 100, y - 20);
        assertThat(probe.job().value("heading")).isEqualTo(heading);
        assertThat((short) probe.job().value("dx")).isEqualTo(dx);
        assertThat((short) probe.job().value("dy")).isEqualTo(dy);
    }

    /** {@link LibraryAimingTest} has sprites that scroll differently. */
    @ParameterizedTest
    @CsvSource({"call bearing_to_sprite", "call aim_at_sprite"})
    void aSpriteIsAimedAtByItsCorner(String statement) {
        Probe.Result offset = mover(statement).at(100, 20).withXy(0, MemoryMap.SCRATCH_SPRITES);

        assertThat(List.of(offset.x(), offset.y())).containsExactly(-100, -20);
    }

    @ParameterizedTest
    @CsvSource({
        "10, 12, 5, 12",
        "10, 90, 5, 15",
        "10, 200, 15, 251",
        "250, 3, 6, 0",
        "0, 128, 4, 252",
        "7, 9, 0, 7",
        "7, 9, 128, 9",
        "7, 135, 255, 135"
    })
    void aTurnGoesTheShortWay(int heading, int wanted, int most, int after) {
        Probe probe = mover("call turn_toward").set("heading", heading);
        probe.withD(most << 8 | wanted);

        assertThat(probe.job().value("heading")).isEqualTo(after);
    }

    private static Probe mover(String statement) {
        return new Probe("mover", "", ".use mover", statement);
    }
}
